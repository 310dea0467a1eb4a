import { useEffect } from 'preact/hooks';
import { BadPackage } from '../recording/source';
import { signInUrl } from '../site/navigation';
import { Refused } from '../site/request';
import { Notice } from '../ui/Notice';

/** Says why a recording cannot be shown, and what to do about it. */
export function LoadFailure({ error }: { error: unknown }) {
  const status = error instanceof Refused ? error.status : undefined;
  const detail = error instanceof Refused || error instanceof BadPackage ? error.message : '';
  useEffect(() => {
    if (status === 401) location.replace(signInUrl());
  }, [status]);

  if (status === 401) return <Notice busy title="Taking you to sign in" />;
  if (status === 403) {
    const signIn = (
      <a class="button primary" href={signInUrl()}>
        Sign in
      </a>
    );
    return (
      <Notice title="This recording is not open to you" actions={signIn}>
        {detail || 'Sign in with an account that may watch it.'}
      </Notice>
    );
  }
  if (status === 404) {
    return (
      <Notice title="There is no such recording">It may have been deleted or hidden, or the link is incomplete.</Notice>
    );
  }
  if (error instanceof BadPackage) return <Notice title="This recording cannot be read">{detail}</Notice>;
  return (
    <Notice title="The recording did not load" onRetry={() => location.reload()}>
      {detail || 'The server could not be reached.'}
    </Notice>
  );
}
