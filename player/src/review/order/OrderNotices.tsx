import { useEffect } from 'preact/hooks';
import { t } from '../../messages/t';
import { signInUrl } from '../../site/navigation';
import { Button } from '../../ui/Button';
import { UNDO_SHOWN_MS } from '../notes/NoteNotices';
import type { Clash } from './merge';
import type { OrderSession } from './OrderSession';

/** Says what has just been changed, what is not saved, and where another leader changed the same thing. */
export function OrderNotices({ session }: { session: OrderSession }) {
  const { book } = session;
  const [done, failure, clashes] = [session.done.value, book.saveFailure.value, book.clashes.value];
  useEffect(() => {
    if (!done) return;
    const hide = () => {
      session.done.value = undefined;
    };
    const timer = setTimeout(hide, UNDO_SHOWN_MS);
    // After another change, Undo would take that one back.
    const stop = book.changes.subscribe((count) => count !== done.changes && hide());
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [session, done]);

  return (
    <div class="order-notices" role="status">
      {done && (
        <p class="floating">
          <span>{done.words}</span>
          {done.undoable && <Button label={t('common.undo')} onClick={() => book.undo()} />}
        </p>
      )}
      {failure && (
        <p class="floating">
          <span>{t('order.savingFailed', { reason: failure.reason })}</span>
          {failure.needsSignIn && <a href={signInUrl()}>{t('common.signIn')}</a>}
          <Button label={t('common.tryAgain')} class="primary" onClick={() => book.save()} />
          <Button label={t('notes.discard')} onClick={() => book.discard()} />
        </p>
      )}
      {clashes.length > 0 && (
        <p class="floating">
          <span>{[...new Set(clashes.map(describe))].join('\n')}</span>
          <Button
            label={t('common.close')}
            onClick={() => {
              book.clashes.value = [];
            }}
          />
        </p>
      )}
    </div>
  );
}

function describe(clash: Clash): string {
  if (clash.kind === 'sequence') return t('order.clash.sequence');
  if (clash.kind === 'replaced') return t('order.clash.replaced', { words: clash.words });
  const subject = clash.subject || t('order.missionAndIntent');
  if (clash.kind === 'joined') return t('order.clash.joined', { subject });
  return clash.kind === 'view' ? t('order.clash.view', { subject }) : t('order.clash.restored', { subject });
}
