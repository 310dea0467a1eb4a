import type { ComponentChildren } from 'preact';
import logo from '../logo.svg';
import { siteUrl } from '../site/navigation';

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
          {onRetry && (
            <button type="button" class="primary" onClick={onRetry}>
              Try again
            </button>
          )}
          <a class="button" href={siteUrl('./')}>
            All recordings
          </a>
        </div>
      )}
    </main>
  );
}
