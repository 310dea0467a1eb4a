import { useComputed } from '@preact/signals';
import { ChevronDown, ChevronUp, Crosshair, RotateCcw } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatElapsed } from '../../mission/clocks';
import { joined, type LogEntry } from '../../mission/log';
import type { Identity } from '../../mission/Roster';
import type { Actor } from '../../mission/scene';
import { Emblem } from '../../replay/Emblem';
import { EventLine } from '../../replay/panels/EventLine';
import { Facts } from '../../replay/panels/Facts';
import type { Replay } from '../../replay/Replay';
import { counted, roleName } from '../../replay/wording';
import type { Sight } from '../../terrain/Ground';
import { Profile } from '../../terrain/Profile';
import { IconButton } from '../../ui/IconButton';
import { Awaited } from '../Awaited';
import { Fetched } from '../Fetched';
import { PanelHeader } from '../PanelHeader';
import { formatDuration, formatMetres } from '../wording';
import { drawIncident } from './drawIncident';
import { directionName, earlierHits, FIRING_MS, loadStudy, type Party, type Study } from './study';

/** Less than this is no advantage, and within what a slope or a stance adds. */
const LEAST_RISE_METRES = 3;
const WALKING_METRES_A_SECOND = 0.5;

/** One kill, taken apart. It is made from the package alone, so it works live and for a local file. */
export function IncidentPanel({ replay }: { replay: Replay }) {
  const kill = replay.debrief.incident.kill.value;
  const kills = replay.kills.value.filter(({ victim }) => victim);
  const index = kill ? kills.indexOf(kill) : -1;
  const neighbour = (step: number) => ({
    disabled: index < 0 || !kills[index + step],
    onClick: () => replay.debrief.incident.examine(kills[index + step]),
  });
  const kind =
    kill?.category === 'teamKill'
      ? 'Team kill'
      : kill?.victim?.kind === 'vehicle'
        ? 'Vehicle lost'
        : kill?.by
          ? 'Kill'
          : 'Death';

  return (
    <>
      <PanelHeader replay={replay} title={kill ? `${kind} at ${formatElapsed(kill.ms - replay.startMs)}` : 'Incident'}>
        <IconButton icon={ChevronUp} label="Previous kill" {...neighbour(-1)} />
        <IconButton icon={ChevronDown} label="Next kill" {...neighbour(1)} />
      </PanelHeader>
      {kill?.victim ? (
        <Incident key={`${kill.victim.id} ${kill.ms}`} replay={replay} kill={kill} victim={kill.victim} />
      ) : (
        <p class="empty">
          {replay.recording.events.loaded.value ? 'This recording has no such kill.' : 'Loading events…'}
        </p>
      )}
    </>
  );
}

function Incident({ replay, kill, victim }: { replay: Replay; kill: LogEntry; victim: Identity }) {
  const { playback, recording, map } = replay;
  // Made once, though a live mission's log is built anew with each event.
  const study = useMemo(() => new Fetched(() => loadStudy(recording, kill, victim)), [recording]);
  const metres = study.result.value?.metres;
  useEffect(
    () => map.overlay({ draw: (sheet, scene) => drawIncident(sheet, scene, kill, metres) }),
    [map, kill, metres],
  );
  const countdown = useComputed(() => {
    const seconds = (playback.ms.value - kill.ms) / 1000;
    const size = Math.abs(seconds) < 60 ? `${Math.abs(seconds).toFixed(1)} s` : formatDuration(Math.abs(seconds));
    return seconds === 0 ? 'The moment' : `${size} ${seconds < 0 ? 'before' : 'after'}`;
  });
  const freeze = () => {
    playback.pause();
    playback.seek(kill.ms);
  };

  return (
    <div class="scrolling incident">
      <div class="countdown">
        <b>{countdown}</b>
        <IconButton icon={RotateCcw} label="Play it again" onClick={() => replay.debrief.incident.examine(kill)} />
        <IconButton icon={Crosshair} label="Stop at the moment" onClick={freeze} />
      </div>
      <Awaited from={study} what="the positions">
        {(found) => <Findings replay={replay} kill={kill} study={found} />}
      </Awaited>
      <EarlierHits replay={replay} kill={kill} />
    </div>
  );
}

function Findings({ replay, kill, study }: { replay: Replay; kill: LogEntry; study: Study }) {
  const { victim, attacker, metres, rise = 0 } = study;
  const height =
    Math.abs(rise) >= LEAST_RISE_METRES && `from ${formatMetres(Math.abs(rise))} ${rise > 0 ? 'above' : 'below'}`;
  return (
    <>
      {attacker && <PartyCard part="Attacker" other="Victim" party={attacker} />}
      <p class="blow">
        {metres !== undefined && <b>{formatMetres(metres)}</b>}
        <span class="muted">{joined(kill.weapon, height, !attacker && 'The recording names no attacker.')}</span>
      </p>
      <PartyCard part="Victim" other="Attacker" party={victim} />
      {attacker?.actor && victim.actor && <LineOfSight replay={replay} from={attacker.actor} to={victim.actor} />}
    </>
  );
}

function PartyCard({ part, other, party }: { part: string; other: string; party: Party }) {
  const { identity, actor, turn, shots } = party;
  const lately = `in the last ${FIRING_MS / 1000} s`;
  return (
    <section class="party" aria-label={part}>
      <header>
        <Emblem faction={actor?.faction ?? identity.faction} identity={identity} size={24} />
        <div>
          <h3>{identity.name}</h3>
          <p class="muted">{joined(roleName(identity), identity.group)}</p>
        </div>
      </header>
      <Facts
        facts={{
          Was: doing(actor),
          [other]: turn !== undefined && directionName(turn),
          Fired: shots !== undefined && `${shots === 0 ? 'nothing' : counted(shots, 'shot')} ${lately}`,
        }}
      />
    </section>
  );
}

function doing(actor: Actor | undefined): string {
  if (!actor) return 'no longer in the mission';
  if (actor.life !== 'alive')
    return actor.life === 'unconscious'
      ? 'already down'
      : actor.identity.kind === 'unit'
        ? 'already dead'
        : 'already a wreck';
  const pace = actor.speed < WALKING_METRES_A_SECOND ? 'still' : `moving at ${Math.round(actor.speed * 3.6)} km/h`;
  return actor.vehicle ? `aboard ${actor.vehicle.identity.name}, ${pace}` : pace;
}

function LineOfSight({ replay: { ground }, from, to }: { replay: Replay; from: Actor; to: Actor }) {
  const [sight, setSight] = useState<Sight>();
  const known = ground.hasHeights.value;
  useEffect(() => {
    // Without heights the rest of the view still stands.
    if (known) ground.sight(from, to).then(setSight, () => {});
  }, [ground, known, from, to]);
  if (!sight) return null;
  return (
    <section>
      <h3 class="caption">Line of sight</h3>
      <Profile sight={sight} />
    </section>
  );
}

function EarlierHits({ replay, kill }: { replay: Replay; kill: LogEntry }) {
  const hits = earlierHits(replay.log.value, kill).reverse();
  if (hits.length === 0) return null;
  const goTo = (hit: LogEntry) => {
    replay.playback.pause();
    replay.goTo(hit);
  };
  return (
    <section class="earlier">
      <h3 class="caption">Earlier hits</h3>
      <ul class="moments">
        {hits.map((hit, index) => (
          <li key={index}>
            <button type="button" class="row event" onClick={() => goTo(hit)}>
              <EventLine time={`−${formatElapsed(Math.ceil((kill.ms - hit.ms) / 1000) * 1000)}`} line={hit} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
