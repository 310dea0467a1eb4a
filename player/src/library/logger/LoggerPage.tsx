import './logger.css';
import { useTitle } from '../../ui/useTitle';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { attempt } from '../Toast';
import { type Logger, startLogger, stopLogger } from './api';
import { LoggerForm } from './LoggerForm';

const EVERY_MS = 1000;
const STATES = {
  stopped: { name: 'Stopped', tone: 'muted' },
  connecting: { name: 'Connecting', tone: 'warning' },
  connected: { name: 'Connected', tone: 'success' },
  retrying: { name: 'Retrying', tone: 'danger' },
};
const TONES: Record<string, string> = { warn: 'warning', error: 'danger' };

/** A logger's connections, settings and recent log. */
export function LoggerPage() {
  useTitle('Logger');
  const remote = useRemote<Logger>('api/logger', EVERY_MS);
  const started = remote.value?.started;
  return (
    <>
      <div class="page-heading">
        <h1>Logger</h1>
        <p class="muted">Records what these relays stream.</p>
        {remote.value && (
          <button
            type="button"
            class={started ? '' : 'primary'}
            onClick={() =>
              started
                ? attempt(stopLogger, 'Stopped. Start catches up on what is missed.')
                : attempt(startLogger, 'Started.')
            }
          >
            {started ? 'Stop' : 'Start'}
          </button>
        )}
      </div>
      <RemoteContent what="logger" remote={remote}>
        {(logger) => (
          <>
            <Relays {...logger} />
            <section class="status-section">
              <h2>Settings</h2>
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
    <section class="status-section" aria-label="Relays">
      <ul class="sheet">
        {relays.map(({ address, state, problem }) => (
          <li key={address} class="status-row">
            <span class={`state ${STATES[state].tone}`}>{STATES[state].name}</span>
            <div>
              <b>{address}</b>
              {problem && <p>{problem}</p>}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function RecentLog({ log }: Logger) {
  return (
    <section class="status-section" aria-label="Recent log">
      <h2>Recent log</h2>
      <p class="muted">Newest first.</p>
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
