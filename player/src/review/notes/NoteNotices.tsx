import { useEffect } from 'preact/hooks';
import { t } from '../../messages/t';
import { signInUrl } from '../../site/navigation';
import { Button } from '../../ui/Button';
import type { Notebook } from './Notebook';
import { isDrawing, isPlace } from './types';

export const UNDO_SHOWN_MS = 10_000;

/** Says what is not saved yet, and offers to bring back what has just been deleted. */
export function NoteNotices({ notebook }: { notebook: Notebook }) {
  return (
    <>
      <Deleted notebook={notebook} />
      <Unsaved notebook={notebook} />
      {notebook.tooManySketches.value && <p class="floating passive">{t('notes.tooManySketches')}</p>}
    </>
  );
}

function Deleted({ notebook }: { notebook: Notebook }) {
  const note = notebook.justDeleted.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      notebook.justDeleted.value = undefined;
    }, UNDO_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notebook, note]);
  if (!note) return null;
  return (
    <p class="floating">
      <span>
        {t(isDrawing(note) ? 'notes.drawingErased' : isPlace(note) ? 'places.removed' : 'notes.bookmarkDeleted')}
      </span>
      <Button label={t('common.undo')} onClick={() => notebook.undo()} />
    </p>
  );
}

function Unsaved({ notebook }: { notebook: Notebook }) {
  const { queue } = notebook;
  const failure = queue.failure.value;
  if (queue.unsaved.value.size === 0) return null;
  const count = queue.unsaved.value.size;
  if (!failure) return <p class="floating passive">{t('notes.saving', { count })}</p>;
  return (
    <p class="floating">
      <span>{t('notes.savingFailed', { count, reason: failure.reason })}</span>
      {failure.needsSignIn && <a href={signInUrl()}>{t('common.signIn')}</a>}
      <Button label={t('common.tryAgain')} class="primary" onClick={() => queue.send()} />
      <Button label={t('notes.discard')} onClick={() => notebook.discard()} />
    </p>
  );
}
