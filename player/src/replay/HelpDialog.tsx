import './help.css';
import type { Signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../messages/t';
import { IconButton } from '../ui/IconButton';
import { useLatest } from '../ui/useLatest';
import type { Shortcut } from './Feature';

const KEY_NAMES: Record<string, string> = { ' ': t('replay.spaceKey'), ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc' };

export function HelpDialog({ table, open }: { table: Record<string, Shortcut[]>; open: Signal<boolean> }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const symbols = useLatest(() => import('./Legend'), []);
  const onClose = () => {
    open.value = false;
  };

  return (
    <dialog ref={dialog} class="help floating" aria-labelledby="help-title" closedby="any" onClose={onClose}>
      <header>
        <h2 id="help-title">{t('replay.shortcutsAndSymbols')}</h2>
        <IconButton icon={X} label={t('common.close')} onClick={() => dialog.current?.close()} />
      </header>
      {Object.entries(table).map(([heading, rows]) => (
        <section key={heading}>
          <h3 class="caption">{heading}</h3>
          <dl>
            {rows.map(({ keys, does }) => (
              <div key={does}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      {symbols && <symbols.Legend />}
    </dialog>
  );
}
