import { joinFacts } from '../../messages/format';
import { type MessageId, t } from '../../messages/t';
import type { LogEntry } from '../../mission/log';
import type { Actor } from '../../mission/scene';
import { Emblem } from '../../rendering/Emblem';
import { postOf } from '../../rendering/glyphs';
import { Facts } from '../../replay/panels/Facts';
import type { Replay } from '../../replay/Replay';
import { useLatest } from '../../ui/useLatest';
import { formatMetres } from '../wording';
import { type Circumstances, directionName, FIRING_MS, type IncidentParty } from './circumstances';
import { LineOfSight } from './LineOfSight';

/** Less than this is no advantage, and within what a slope or a stance adds. */
const LEAST_RISE_METRES = 3;
const WALKING_METRES_A_SECOND = 0.5;

/** The two parties as they were at the blow, and what lay between them. */
export function Findings({
  replay,
  kill,
  circumstances,
}: {
  replay: Replay;
  kill: LogEntry;
  circumstances: Circumstances;
}) {
  const { victim, attacker, metres, line } = circumstances;
  const datum = replay.recording.verdicts.value?.heights;
  const rise = useLatest(() => line && riseOf(replay, line), [line, datum, replay.ground.hasHeights.value]) ?? 0;
  const mount = replay.recording.roster.value.identity(kill.loss?.firedFrom, kill.loss?.frame ?? 0);
  const height =
    Math.abs(rise) >= LEAST_RISE_METRES &&
    t(rise > 0 ? 'incident.fromAbove' : 'incident.fromBelow', { height: formatMetres(Math.abs(rise)) });
  return (
    <>
      {attacker && <PartyCard part="incident.attacker" other="incident.victim" party={attacker} />}
      <p class="blow">
        {metres !== undefined && <b>{formatMetres(metres)}</b>}
        <span class="muted">
          {joinFacts(
            kill.weapon,
            kill.part,
            mount && mount.name !== kill.weapon && t('incident.firedFrom', { vehicle: mount.name }),
            height,
            !attacker && (kill.label ?? t('incident.noAttacker')),
          )}
        </span>
      </p>
      <PartyCard part="incident.victim" other="incident.attacker" party={victim} />
      {line && <LineOfSight replay={replay} line={line} ms={kill.loss?.blowMs ?? kill.ms} />}
    </>
  );
}

function PartyCard({ part, other, party }: { part: MessageId; other: MessageId; party: IncidentParty }) {
  const { identity, actor, turn, shots } = party;

  return (
    <section class="party" aria-label={t(part)}>
      <header>
        <Emblem faction={actor?.faction ?? identity.faction} identity={identity} size={24} />
        <div>
          <h3>{identity.name}</h3>
          <p class="muted">{postOf(identity)}</p>
        </div>
      </header>
      <Facts
        facts={{
          'incident.was': doing(actor),
          [other]: turn !== undefined && directionName(turn),
          'incident.shots': shots !== undefined && t('incident.shotsLately', { shots, seconds: FIRING_MS / 1000 }),
        }}
      />
    </section>
  );
}

function doing(actor: Actor | undefined): string {
  if (!actor) return t('incident.absent');
  if (actor.life !== 'alive')
    return t(
      actor.identity.kind === 'vehicle' ? `incident.vehicleWas.${actor.life}` : `incident.unitWas.${actor.life}`,
    );
  const pace = actor.speed < WALKING_METRES_A_SECOND ? 'still' : 'moving';
  const values = { speed: Math.round(actor.speed * 3.6), vehicle: actor.vehicle?.identity.name };
  return t(actor.vehicle ? `incident.aboard.${pace}` : `incident.pace.${pace}`, values);
}

/** How far the attacker was above the victim, if that can be known. */
async function riseOf({ ground, recording }: Replay, line: [Actor, Actor]): Promise<number | undefined> {
  const [from, to] = await Promise.all(
    line.map((actor) => ground.altitudeOf(actor, recording.verdicts.peek()?.heights)),
  );
  return from === undefined || to === undefined ? undefined : from - to;
}
