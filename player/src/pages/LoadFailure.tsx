import { useEffect } from 'preact/hooks';
import { t } from '../messages/t';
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

  if (status === 401) return <Notice busy title={t('load.goingToSignIn')} />;
  if (status === 403) {
    const signIn = (
      <a class="button primary" href={signInUrl()}>
        {t('common.signIn')}
      </a>
    );
    return (
      <Notice title={t('load.forbidden')} actions={signIn}>
        {detail || t('load.forbiddenHelp')}
      </Notice>
    );
  }
  if (status === 404) {
    return <Notice title={t('load.notFound')}>{t('load.notFoundHelp')}</Notice>;
  }
  if (error instanceof BadPackage) return <Notice title={t('load.unreadable')}>{detail}</Notice>;
  return (
    <Notice title={t('load.recordingDidNotLoad')} onRetry={() => location.reload()}>
      {detail || t('common.serverUnreachable')}
    </Notice>
  );
}
