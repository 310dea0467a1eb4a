import type { ComponentChildren } from 'preact';
import { t } from '../messages/t';
import { Button } from '../ui/Button';
import { reasonOf } from './api';
import { type Remote, refresh } from './remote';

interface Props<T> {
  what: 'recordings' | 'players' | 'player' | 'maps' | 'tracks' | 'status' | 'logger';
  remote: Remote<T>;
  children: (value: T) => ComponentChildren;
}

/** Shows an answer of the server's, or that it is on its way, or why it is not. */
export function RemoteContent<T>({ what, remote: { value, error, outdated }, children }: Props<T>) {
  if (value) {
    return (
      <div class="stack" aria-busy={outdated}>
        {!!error && (
          <p class="alert" role="alert">
            {t('library.outOfDate', { reason: reasonOf(error) })}
          </p>
        )}
        {children(value)}
      </div>
    );
  }
  return error && !outdated ? (
    <div class="placeholder" role="alert">
      <h2>{t(`library.failed.${what}`)}</h2>
      <p>{reasonOf(error)}</p>
      <Button label={t('common.tryAgain')} onClick={refresh} />
    </div>
  ) : (
    <div class="placeholder" role="status">
      <p>{t(`library.loading.${what}`)}</p>
      <div class="busy-bar" />
    </div>
  );
}
