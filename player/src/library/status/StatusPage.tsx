import './status.css';
import type { ComponentChildren } from 'preact';
import { formatDay, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { titleOf, worldName } from '../../mission/wording';
import { siteUrl } from '../../site/navigation';
import { useTitle } from '../../ui/useTitle';
import { WarningList } from '../../ui/WarningList';
import type { MissionStatus, ServerStatus, Waiting } from '../api';
import { caller } from '../caller';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { SetupGuide } from '../SetupGuide';
import { formatClock, formatLength } from '../wording';
import { type Activity, activityOf } from './activity';
import { Checklists } from './Checklists';
import { StatusRow } from './StatusRow';

const EVERY_MS = 2000;

/** What an operator needs to see: each game server, the requests that were refused, and the outbox. */
export function StatusPage() {
  useTitle(t('library.page.status'));
  const remote = useRemote<ServerStatus>('api/status', EVERY_MS);
  return (
    <>
      <div class="page-heading">
        <h1>{t('library.page.status')}</h1>
        <p class="muted">{remote.value && `Hotwash ${remote.value.version}`}</p>
      </div>
      <RemoteContent what="status" remote={remote}>
        {(status) => (
          <>
            {status.diskWarning && (
              <p class="alert" role="alert">
                {status.diskWarning}
              </p>
            )}
            {status.ingestWarning && !caller.value?.logger && (
              <p class="alert" role="alert">
                {status.ingestWarning}
              </p>
            )}
            <GameServers {...status} />
            <Refusals {...status} />
            <Checklists missions={status.missions} />
            <Outbox {...status} />
            <Discord {...status} />
            {status.missions.length === 0 && (
              <section class="status-section">
                <h2>{t('status.gettingRecordingsIn')}</h2>
                <SetupGuide />
              </section>
            )}
          </>
        )}
      </RemoteContent>
    </>
  );
}

function GameServers({ missions, ingestKey, ingestWarning, uploadSecret, sessionTimeoutSeconds }: ServerStatus) {
  const who = ingestKey || ingestWarning ? t('status.keyNeeded') : t('status.privateAddressesOnly');
  return (
    <Section
      title={t('status.gameServers')}
      about={uploadSecret ? `${who} ${t('status.ocapMayUpload')}` : who}
      none={t('status.noGameServers')}
    >
      {missions.map((mission) => (
        <MissionRow key={mission.id} mission={mission} activity={activityOf(mission, sessionTimeoutSeconds)} />
      ))}
    </Section>
  );
}

function MissionRow({ mission, activity }: { mission: MissionStatus; activity: Activity }) {
  const { id, server, world, durationSeconds, entities, silentSeconds, missingMessages, warnings } = mission;
  const lost = missingMessages > 0 ? [{ text: t('status.missingMessages', { count: missingMessages }), count: 1 }] : [];
  return (
    <StatusRow
      {...activity}
      aside={silentSeconds < 2 ? t('status.heardJustNow') : t('status.heardAgo', { time: formatLength(silentSeconds) })}
    >
      <p>
        <b>{server || t('status.unnamedServer')}</b> · <a href={siteUrl(`r/${id}`)}>{titleOf(mission)}</a>
      </p>
      <p class="muted">
        {joinFacts(worldName(world), formatLength(durationSeconds), t('count.entities', { count: entities }))}
      </p>
      {lost.length + warnings.length > 0 && <WarningList warnings={[...lost, ...warnings]} />}
    </StatusRow>
  );
}

function Refusals({ refusals }: ServerStatus) {
  return (
    <Section title={t('status.refusedRequests')} about={t('status.refusalsHelp')} none={t('status.noRefusals')}>
      {refusals.map(({ address, status, reason, count, at }) => (
        <StatusRow
          key={address}
          name={t('status.httpStatus', { status })}
          tone="danger"
          detail={reason}
          aside={`${formatDay(at)} ${formatClock(at)}`}
        >
          <p>
            <b>{address}</b> <span class="muted">· {t('count.times', { count })}</span>
          </p>
        </StatusRow>
      ))}
    </Section>
  );
}

function Outbox({ outbox, uploadsTo }: ServerStatus) {
  const about = uploadsTo ? t('status.uploadsTo', { address: uploadsTo }) : t('status.uploadingOff');
  return (
    <Section title={t('status.outbox')} about={about} none={t('status.nothingIsWaiting')}>
      {outbox.map((parcel) => (
        <WaitingRow key={parcel.id} waiting={parcel} />
      ))}
    </Section>
  );
}

function Discord({ announces, announcements }: ServerStatus) {
  const about = announces ? t('status.announcingOn') : t('status.announcingOff');
  return (
    <Section title={t('status.discord')} about={about} none={t('status.noAnnouncementIsWaiting')}>
      {announcements.map((notice) => (
        <WaitingRow key={notice.id} waiting={notice} />
      ))}
    </Section>
  );
}

function WaitingRow({ waiting }: { waiting: Waiting }) {
  const isHeld = waiting.state === 'held';
  return (
    <StatusRow
      name={t(`status.delivery.${waiting.state === 'held' ? 'queued' : waiting.state}`)}
      tone={waiting.problem && !isHeld ? 'warning' : 'muted'}
      detail={isHeld ? t('status.heldDetail') : waiting.problem}
      aside={t('count.attempts', { count: waiting.attempts })}
    >
      <p>
        <a href={siteUrl(`r/${waiting.id}`)}>{titleOf(waiting)}</a>
      </p>
    </StatusRow>
  );
}

function Section(props: { title: string; about: string; none: string; children: ComponentChildren[] }) {
  return (
    <section class="status-section" aria-label={props.title}>
      <h2>{props.title}</h2>
      <p class="muted">{props.about}</p>
      <ul class="sheet">{props.children.length > 0 ? props.children : <li class="muted">{props.none}</li>}</ul>
    </section>
  );
}
