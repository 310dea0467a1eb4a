import type { ComponentChildren } from 'preact';
import logo from '../logo.svg';
import { t } from '../messages/t';
import { siteUrl } from '../site/navigation';
import { Button } from './Button';

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Shows that work is going on, in place of the ways out. */
  busy?: boolean;
  onRetry?: () => void;
  actions?: ComponentChildren;
}

/** A whole page that says one thing: loading, empty or failed. */
export function Notice({ title, children, busy, onRetry, actions }: Props) {
  return (
    <main class="notice">
      <img src={logo} alt="" width="40" height="40" />
      <div role={busy ? 'status' : 'alert'}>
        <h1>{title}</h1>
        {children && <p>{children}</p>}
      </div>
      {busy ? (
        <div class="busy-bar" />
      ) : (
        <div class="notice-actions">
          {actions}
          {onRetry && <Button label={t('common.tryAgain')} class="primary" onClick={onRetry} />}
          <a class="button" href={siteUrl('./')}>
            {t('common.allRecordings')}
          </a>
        </div>
      )}
    </main>
  );
}
