import { useEffect, useState } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import type { LogEntry } from '../../mission/log';
import type { Actor } from '../../mission/scene';
import { stateName } from '../../mission/wording';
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
    Math.abs(rise) >= LEAST_RISE_METRES && `from ${formatMetres(Math.abs(rise))} ${rise > 0 ? 'above' : 'below'}`;
  return (
    <>
      {attacker && <PartyCard part="Attacker" other="Victim" party={attacker} />}
      <p class="blow">
        {metres !== undefined && <b>{formatMetres(metres)}</b>}
        <span class="muted">{joinFacts(kill.weapon, height, !attacker && 'The recording names no attacker.')}</span>
      </p>
      <PartyCard part="Victim" other="Attacker" party={victim} />
      {attacker?.actor && victim.actor && <LineOfSight replay={replay} from={attacker.actor} to={victim.actor} />}
    </>
  );
}

function PartyCard({ part, other, party }: { part: string; other: string; party: IncidentParty }) {
  const { identity, actor, turn, shots } = party;
  const lately = `in the last ${FIRING_MS / 1000} s`;
  return (
    <section class="party" aria-label={part}>
      <header>
        <Emblem faction={actor?.faction ?? identity.faction} identity={identity} size={24} />
        <div>
          <h3>{identity.name}</h3>
          <p class="muted">{joinFacts(roleName(identity), identity.group)}</p>
        </div>
      </header>
      <Facts
        facts={{
          Was: doing(actor),
          [other]: turn !== undefined && directionName(turn),
          Shots: shots !== undefined && `${shots === 0 ? 'none' : shots} ${lately}`,
        }}
      />
    </section>
  );
}

function doing(actor: Actor | undefined): string {
  if (!actor) return 'no longer in the mission';
  if (actor.life !== 'alive') return `already ${stateName(actor).toLowerCase()}`;
  const pace = actor.speed < WALKING_METRES_A_SECOND ? 'still' : `moving at ${Math.round(actor.speed * 3.6)} km/h`;
  return actor.vehicle ? `aboard ${actor.vehicle.identity.name}, ${pace}` : pace;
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
      <h3 class="caption">Line of sight</h3>
      <ElevationProfile sight={sight} />
    </section>
  );
}
