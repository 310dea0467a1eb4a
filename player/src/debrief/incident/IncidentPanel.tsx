import { useComputed } from '@preact/signals';
import { ChevronDown, ChevronUp, Crosshair, RotateCcw } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { countUpTo, msOf } from '../../mission/binarySearch';
import { formatElapsed } from '../../mission/clocks';
import type { LogEntry } from '../../mission/log';
import type { Identity } from '../../mission/Roster';
import type { Scene } from '../../mission/scene';
import type { Surface } from '../../rendering/Surface';
import { EventLine } from '../../replay/panels/EventLine';
import { IconButton } from '../../ui/IconButton';
import type { DebriefSession } from '../DebriefSession';
import { LazyValue } from '../LazyValue';
import { PanelHeader } from '../PanelHeader';
import { WhenLoaded } from '../WhenLoaded';
import { formatDuration } from '../wording';
import { earlierHits, loadCircumstances } from './circumstances';
import { drawIncident } from './drawIncident';
import { Findings } from './Findings';

/** One kill or hit, taken apart. It is made from the package alone, so it works live and for a local file. */
export function IncidentPanel({ session }: { session: DebriefSession }) {
  const kill = session.incident.harm.value;
  const kills = session.replay.kills.value.filter(({ victim }) => victim);
  const passed = countUpTo(kills, (kill?.ms ?? 0) - 1, msOf);
  const index = kill ? kills.indexOf(kill) : -1;
  const [previous, next] = index < 0 ? [passed - 1, passed] : [index - 1, index + 1];
  const leadingTo = (at: number) => ({
    disabled: !kills[at],
    onClick: () => session.incident.examine(kills[at]),
  });

  return (
    <>
      <PanelHeader
        session={session}
        title={kill ? `${kindOf(kill)} at ${formatElapsed(kill.ms - session.replay.startMs)}` : 'Incident'}
      >
        <IconButton icon={ChevronUp} label="Previous kill" {...leadingTo(previous)} />
        <IconButton icon={ChevronDown} label="Next kill" {...leadingTo(next)} />
      </PanelHeader>
      {kill?.victim ? (
        <Incident
          key={`${kill.category} ${kill.victim.id} ${kill.ms}`}
          session={session}
          kill={kill}
          victim={kill.victim}
        />
      ) : (
        <p class="empty">
          {session.replay.recording.events.loaded.value ? 'This recording has no such kill.' : 'Loading events…'}
        </p>
      )}
    </>
  );
}

function kindOf({ category, victim, by }: LogEntry): string {
  if (category === 'hit') return 'Hit';
  if (category === 'teamKill') return 'Team kill';
  if (victim?.kind === 'vehicle') return 'Vehicle lost';
  return by ? 'Kill' : 'Death';
}

function Incident({ session, kill, victim }: { session: DebriefSession; kill: LogEntry; victim: Identity }) {
  const { playback, recording, viewport } = session.replay;
  // Made once, though a live mission's log is built anew with each event.
  const circumstances = useMemo(() => new LazyValue(() => loadCircumstances(recording, kill, victim)), [recording]);
  const metres = circumstances.result.value?.metres;
  useEffect(
    () => viewport.overlay({ draw: (surface: Surface, scene: Scene) => drawIncident(surface, scene, kill, metres) }),
    [viewport, kill, metres],
  );
  const countdown = useComputed(() => {
    const seconds = (playback.ms.value - kill.ms) / 1000;
    const size = Math.abs(seconds) < 60 ? `${Math.abs(seconds).toFixed(1)} s` : formatDuration(Math.abs(seconds));
    return seconds === 0 ? 'The moment' : `${size} ${seconds < 0 ? 'before' : 'after'}`;
  });
  const hits = earlierHits(session.replay.log.value, kill).reverse();
  const wasDown = circumstances.result.value?.victim.actor?.life === 'unconscious' && kill.category !== 'hit';
  const freeze = () => {
    playback.pause();
    playback.seek(kill.ms);
  };

  return (
    <div class="scrolling incident">
      <div class="countdown">
        <b>{countdown}</b>
        <IconButton icon={RotateCcw} label="Play it again" onClick={() => session.incident.examine(kill)} />
        <IconButton icon={Crosshair} label="Stop at the moment" onClick={freeze} />
      </div>
      {wasDown && (
        <p class="already-down">
          {victim.name} was already down, and may have died of earlier wounds.
          {hits.length > 0 && (
            <button type="button" onClick={() => session.incident.examine(hits[0])}>
              Examine the last hit
            </button>
          )}
        </p>
      )}
      <WhenLoaded from={circumstances} what="the positions">
        {(found) => <Findings replay={session.replay} kill={kill} circumstances={found} />}
      </WhenLoaded>
      <EarlierHits session={session} ms={kill.ms} hits={hits} />
    </div>
  );
}

function EarlierHits({ session, ms, hits }: { session: DebriefSession; ms: number; hits: LogEntry[] }) {
  if (hits.length === 0) return null;

  return (
    <section class="earlier">
      <h3 class="caption">Earlier hits</h3>
      <ul class="moments">
        {hits.map((hit, index) => (
          <li key={index}>
            <button type="button" class="row event" onClick={() => session.incident.examine(hit)}>
              <EventLine time={`−${formatElapsed(Math.ceil((ms - hit.ms) / 1000) * 1000)}`} line={hit} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
