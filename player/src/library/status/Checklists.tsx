import { useState } from 'preact/hooks';
import { formatDay, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { siteUrl } from '../../site/navigation';
import type { MissionStatus } from '../api';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { formatClock } from '../wording';
import { type Check, checklist, type Findings } from './checklist';

const EVERY_MS = 5000;
/** With more servers than this, only those with a fault are open at first. */
const MOST_OPEN = 2;

const TONES: Record<Check['state'], string> = {
  ok: 'success',
  untried: 'muted',
  warning: 'warning',
  failed: 'danger',
  off: 'muted',
  unknown: 'muted',
};

interface Diagnosis {
  id: string;
  server: string;
  at: string;
  findings: Findings;
}

interface Diagnosed {
  latest: Diagnosis;
  /** The last run that had players, if the latest has had none. */
  played?: Diagnosis;
}

/** For each game server: what its mod has heard, and what is still to be tried. */
export function Checklists({ missions }: { missions: MissionStatus[] }) {
  const remote = useRemote<{ servers: Diagnosed[] }>('api/diagnostics', EVERY_MS);
  return (
    <RemoteContent what="status" remote={remote}>
      {({ servers }) => {
        const silent = [...new Set(missions.map(({ server }) => server))].filter(
          (name) => !servers.some(({ latest }) => latest.server === name),
        );
        return (
          servers.length + silent.length > 0 && (
            <section class="status-section" aria-label={t('status.checklists')}>
              <h2>{t('status.checklists')}</h2>
              <p class="muted">{t('status.checklistsHelp')}</p>
              <ul class="sheet">
                {servers.map((server) => (
                  <Checklist key={server.latest.id} {...server} isOneOfFew={servers.length <= MOST_OPEN} />
                ))}
                {silent.map((name) => (
                  <li key={name}>
                    <b>{name || t('status.unnamedServer')}</b>
                    <p class="muted">{t('status.noDiagnostics')}</p>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      }}
    </RemoteContent>
  );
}

function Checklist({ latest, played, isOneOfFew }: Diagnosed & { isOneOfFew: boolean }) {
  const { gameMode, mods } = latest.findings;
  const checks = checklist(latest.findings, played?.findings);
  const count = (...states: Check['state'][]) => checks.filter(({ state }) => states.includes(state)).length;
  const faults = count('warning', 'failed');
  // The reader opens and closes it from then on.
  const [isOpenAtFirst] = useState(isOneOfFew || faults > 0);
  return (
    <li>
      <details class="checklist" open={isOpenAtFirst}>
        <summary>
          <b>{latest.server || t('status.unnamedServer')}</b>
          {' · '}
          {faults > 0 && (
            <span class={count('failed') ? 'danger' : 'warning'}>{t('status.faults', { count: faults })} · </span>
          )}
          <span class="muted">{t('status.checksPassed', { count: count('ok'), all: checks.length })}</span>
        </summary>
        <p class="muted">
          {joinFacts(
            t('status.reportedAt', { time: timeOf(latest) }),
            gameMode,
            mods && t('status.mods', { count: mods.length }),
          )}
        </p>
        {played && <p class="muted">{t('status.playedAt', { time: timeOf(played) })}</p>}
        <ul>
          {checks.map(({ label, state, text }) => (
            <li key={label} class="status-row">
              <span class={`state ${TONES[state]}`}>{t(`status.state.${state}`)}</span>
              <b>{label}</b>
              <div>{text}</div>
            </li>
          ))}
        </ul>
        <p class="report">
          <a class="button" href={siteUrl(`api/diagnostics/${latest.id}/report`)} download>
            {t('status.saveReport')}
          </a>
          <span class="muted">{t('status.reportHelp')}</span>
        </p>
      </details>
    </li>
  );
}

function timeOf({ at }: Diagnosis): string {
  return `${formatDay(at)} ${formatClock(at)}`;
}
