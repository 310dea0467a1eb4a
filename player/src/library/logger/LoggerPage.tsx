import './logger.css';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { useTitle } from '../../ui/useTitle';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { StatusRow } from '../status/StatusRow';
import { attempt } from '../Toast';
import { type Logger, startLogger, stopLogger } from './api';
import { LoggerForm } from './LoggerForm';

const EVERY_MS = 1000;
const STATE_TONES = { stopped: 'muted', connecting: 'warning', connected: 'success', retrying: 'danger' } as const;
const TONES: Record<string, string> = { warn: 'warning', error: 'danger' };

/** A logger's connections, settings and recent log. */
export function LoggerPage() {
  useTitle(t('library.page.logger'));
  const remote = useRemote<Logger>('api/logger', EVERY_MS);
  const started = remote.value?.started;
  return (
    <>
      <div class="page-heading">
        <h1>{t('library.page.logger')}</h1>
        <p class="muted">{t('logger.about')}</p>
        {remote.value && (
          <Button
            label={started ? t('logger.stop') : t('logger.start')}
            class={started ? '' : 'primary'}
            onClick={() =>
              started ? attempt(stopLogger, t('logger.stoppedHelp')) : attempt(startLogger, t('logger.started'))
            }
          />
        )}
      </div>
      <RemoteContent what="logger" remote={remote}>
        {(logger) => (
          <>
            <Relays {...logger} />
            <section class="status-section">
              <h2>{t('logger.settings')}</h2>
              <LoggerForm {...logger} />
            </section>
            <RecentLog {...logger} />
          </>
        )}
      </RemoteContent>
    </>
  );
}

function Relays({ relays }: Logger) {
  return (
    <section class="status-section" aria-label={t('logger.relays')}>
      <ul class="sheet">
        {relays.map(({ address, state, problem }) => (
          <StatusRow key={address} name={t(`logger.state.${state}`)} tone={STATE_TONES[state]} detail={problem}>
            <b>{address}</b>
          </StatusRow>
        ))}
      </ul>
    </section>
  );
}

function RecentLog({ log }: Logger) {
  return (
    <section class="status-section" aria-label={t('logger.recentLog')}>
      <h2>{t('logger.recentLog')}</h2>
      <p class="muted">{t('logger.newestFirst')}</p>
      <ol class="sheet logger-log">
        {[...log].reverse().map(({ at, level, text }) => (
          <li key={at + text} class={TONES[level]}>
            <time class="muted" dateTime={at}>
              {new Date(at).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'medium' })}
            </time>
            <span>{text}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
