import './status.css';
import type { ComponentChildren } from 'preact';
import { joinFacts } from '../../messages/format';
import { counted, formatDay, titleOf, worldName } from '../../mission/wording';
import { siteUrl } from '../../site/navigation';
import { useTitle } from '../../ui/useTitle';
import { WarningList } from '../../ui/WarningList';
import type { MissionStatus, ServerStatus, Waiting } from '../api';
import { caller } from '../caller';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { SetupGuide } from '../SetupGuide';
import { formatClock, formatDuration } from '../wording';
import { type Activity, activityOf } from './activity';

const EVERY_MS = 2000;

/** What an operator needs to see: each game server, the requests that were refused, and the outbox. */
export function StatusPage() {
  useTitle('Status');
  const remote = useRemote<ServerStatus>('api/status', EVERY_MS);
  return (
    <>
      <div class="page-heading">
        <h1>Status</h1>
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
            <Outbox {...status} />
            <Discord {...status} />
            {status.missions.length === 0 && (
              <section class="status-section">
                <h2>Getting recordings in</h2>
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
  const who =
    ingestKey || ingestWarning
      ? 'They must send an ingest key.'
      : 'With no ingest key set, only private addresses may record.';
  return (
    <Section
      title="Game servers"
      about={`${who}${uploadSecret ? ' OCAP2’s mod may upload here too.' : ''}`}
      none="No game server is sending a mission."
    >
      {missions.map((mission) => (
        <MissionRow key={mission.id} mission={mission} activity={activityOf(mission, sessionTimeoutSeconds)} />
      ))}
    </Section>
  );
}

function MissionRow({ mission, activity }: { mission: MissionStatus; activity: Activity }) {
  const { id, server, world, durationSeconds, entities, silentSeconds, missingMessages, warnings } = mission;
  const lost = missingMessages > 0 ? [{ text: `${counted(missingMessages, 'message')} never arrived`, count: 1 }] : [];
  return (
    <Row {...activity} aside={silentSeconds < 2 ? 'Heard just now' : `Heard ${formatDuration(silentSeconds)} ago`}>
      <p>
        <b>{server || 'Unnamed server'}</b> · <a href={siteUrl(`r/${id}`)}>{titleOf(mission)}</a>
      </p>
      <p class="muted">
        {joinFacts(
          worldName(world),
          formatDuration(durationSeconds),
          `${entities} ${entities === 1 ? 'entity' : 'entities'}`,
        )}
      </p>
      {lost.length + warnings.length > 0 && <WarningList warnings={[...lost, ...warnings]} />}
    </Row>
  );
}

function Refusals({ refusals }: ServerStatus) {
  return (
    <Section
      title="Refused requests"
      about="The last from each sender. Look here if a game server does not show."
      none="None since Hotwash started."
    >
      {refusals.map(({ address, status, reason, count, at }) => (
        <Row
          key={address}
          name={`Status ${status}`}
          tone="danger"
          detail={reason}
          aside={`${formatDay(at)} ${formatClock(at)}`}
        >
          <p>
            <b>{address}</b> <span class="muted">· {counted(count, 'time')}</span>
          </p>
        </Row>
      ))}
    </Section>
  );
}

function Outbox({ outbox, uploadsTo }: ServerStatus) {
  const about = uploadsTo
    ? `Finished missions are uploaded to ${uploadsTo}`
    : 'Uploading to OCAP2 is off. OCAP_WEB_URL and OCAP_API_SECRET turn it on.';
  return (
    <Section title="Outbox" about={about} none="Nothing is waiting.">
      {outbox.map((parcel) => (
        <WaitingRow key={parcel.id} waiting={parcel} />
      ))}
    </Section>
  );
}

function Discord({ announces, announcements }: ServerStatus) {
  const about = announces
    ? 'Finished missions are announced through the webhook.'
    : 'Announcing is off. HOTWASH_DISCORD_WEBHOOK turns it on.';
  return (
    <Section title="Discord" about={about} none="No announcement is waiting.">
      {announcements.map((notice) => (
        <WaitingRow key={notice.id} waiting={notice} />
      ))}
    </Section>
  );
}

const STATE_NAMES = { queued: 'Waiting', held: 'Waiting', retrying: 'Retrying', stopped: 'Stopped' };

function WaitingRow({ waiting }: { waiting: Waiting }) {
  const isHeld = waiting.state === 'held';
  return (
    <Row
      name={STATE_NAMES[waiting.state]}
      tone={waiting.problem && !isHeld ? 'warning' : 'muted'}
      detail={isHeld ? 'It shows where the enemy is, so it waits until the next part has ended.' : waiting.problem}
      aside={counted(waiting.attempts, 'attempt')}
    >
      <p>
        <a href={siteUrl(`r/${waiting.id}`)}>{titleOf(waiting)}</a>
      </p>
    </Row>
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

function Row({ name, tone, detail, aside, children }: Activity & { aside: string; children: ComponentChildren }) {
  return (
    <li class="status-row">
      <span class={`state ${tone}`}>{name}</span>
      <div>
        {children}
        {detail && <p>{detail}</p>}
      </div>
      <span class="muted">{aside}</span>
    </li>
  );
}
