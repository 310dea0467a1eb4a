import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { t } from '../messages/t';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { reasonOf } from './api';
import { noticeLostAccess } from './caller';
import { refresh } from './remote';

type Change = () => Promise<unknown>;

const SHOWN_MS = 10_000;
const outcome = signal<{ text: string; failed?: boolean; undo?: Change } | undefined>(undefined);
/** By what each will say when it is done. */
const underWay = new Set<string>();

function dismiss(): void {
  outcome.value = undefined;
}

/** Makes a change, and says how it went. Asking again while it is under way does nothing. */
export async function attempt(change: Change, done: string, undo?: Change): Promise<void> {
  if (underWay.has(done)) return;
  underWay.add(done);
  try {
    await change();
    outcome.value = { text: done, undo };
  } catch (error) {
    noticeLostAccess(error);
    outcome.value = { text: reasonOf(error), failed: true };
  }
  underWay.delete(done);
  refresh();
}

/** The outcome of the last change. A failure stays until it is dismissed. */
export function Toast() {
  const shown = outcome.value;
  const undo = shown?.undo;
  useEffect(() => {
    const timer = shown?.failed ? undefined : setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div role="status">
      {shown && (
        <div class="toast floating">
          <span class={shown.failed ? 'danger' : ''}>{shown.text}</span>
          {undo && <Button label={t('common.undo')} onClick={() => attempt(undo, t('library.undone'))} />}
          <IconButton icon={X} label={t('library.dismiss')} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
