import { useEffect, useState } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { type MessageId, t } from '../../messages/t';
import type { LogEntry } from '../../mission/log';
import type { Actor } from '../../mission/scene';
import { Emblem } from '../../rendering/Emblem';
import { roleName } from '../../rendering/glyphs';
import { Facts } from '../../replay/panels/Facts';
import type { Replay } from '../../replay/Replay';
import { ElevationProfile } from '../../terrain/ElevationProfile';
import type { SightLine } from '../../terrain/Ground';
import { formatMetres } from '../wording';
import { type Circumstances, directionName, FIRING_MS, type IncidentParty } from './circumstances';

/** Less than this is no advantage, and within what a slope or a stance adds. */
const LEAST_RISE_METRES = 3;
const WALKING_METRES_A_SECOND = 0.5;

/** The two parties as they were at the kill, and what lay between them. */
export function Findings({
  replay,
  kill,
  circumstances,
}: {
  replay: Replay;
  kill: LogEntry;
  circumstances: Circumstances;
}) {
  const { victim, attacker, metres, rise = 0 } = circumstances;
  const height =
    Math.abs(rise) >= LEAST_RISE_METRES &&
    t(rise > 0 ? 'incident.fromAbove' : 'incident.fromBelow', { height: formatMetres(Math.abs(rise)) });
  return (
    <>
      {attacker && <PartyCard part="incident.attacker" other="incident.victim" party={attacker} />}
      <p class="blow">
        {metres !== undefined && <b>{formatMetres(metres)}</b>}
        <span class="muted">{joinFacts(kill.weapon, height, !attacker && t('incident.noAttacker'))}</span>
      </p>
      <PartyCard part="incident.victim" other="incident.attacker" party={victim} />
      {attacker?.actor && victim.actor && <LineOfSight replay={replay} from={attacker.actor} to={victim.actor} />}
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
          <p class="muted">{joinFacts(roleName(identity), identity.group)}</p>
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

function LineOfSight({ replay: { ground }, from, to }: { replay: Replay; from: Actor; to: Actor }) {
  const [sight, setSight] = useState<SightLine>();
  const known = ground.hasHeights.value;
  useEffect(() => {
    // Without heights the rest of the view still stands.
    if (known) ground.sight(from, to).then(setSight, () => {});
  }, [ground, known, from, to]);
  if (!sight) return null;
  return (
    <section>
      <h3 class="caption">{t('incident.lineOfSight')}</h3>
      <ElevationProfile sight={sight} />
    </section>
  );
}
