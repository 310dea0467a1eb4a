import { useComputed } from '@preact/signals';
import { ChevronDown, ChevronUp, Crosshair, RotateCcw } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatElapsed } from '../../mission/clocks';
import type { LogEntry } from '../../mission/log';
import type { Identity } from '../../mission/Roster';
import { countUpTo, msOf } from '../../mission/search';
import { EventLine } from '../../replay/panels/EventLine';
import type { Replay } from '../../replay/Replay';
import { IconButton } from '../../ui/IconButton';
import { Awaited } from '../Awaited';
import { Fetched } from '../Fetched';
import { PanelHeader } from '../PanelHeader';
import { formatDuration } from '../wording';
import { drawIncident } from './drawIncident';
import { Findings } from './Findings';
import { earlierHits, loadStudy } from './study';

/** One kill or hit, taken apart. It is made from the package alone, so it works live and for a local file. */
export function IncidentPanel({ replay }: { replay: Replay }) {
  const kill = replay.debrief.incident.harm.value;
  const kills = replay.kills.value.filter(({ victim }) => victim);
  const passed = countUpTo(kills, (kill?.ms ?? 0) - 1, msOf);
  const index = kill ? kills.indexOf(kill) : -1;
  const [previous, next] = index < 0 ? [passed - 1, passed] : [index - 1, index + 1];
  const leadingTo = (at: number) => ({
    disabled: !kills[at],
    onClick: () => replay.debrief.incident.examine(kills[at]),
  });

  return (
    <>
      <PanelHeader
        replay={replay}
        title={kill ? `${kindOf(kill)} at ${formatElapsed(kill.ms - replay.startMs)}` : 'Incident'}
      >
        <IconButton icon={ChevronUp} label="Previous kill" {...leadingTo(previous)} />
        <IconButton icon={ChevronDown} label="Next kill" {...leadingTo(next)} />
      </PanelHeader>
      {kill?.victim ? (
        <Incident
          key={`${kill.category} ${kill.victim.id} ${kill.ms}`}
          replay={replay}
          kill={kill}
          victim={kill.victim}
        />
      ) : (
        <p class="empty">
          {replay.recording.events.loaded.value ? 'This recording has no such kill.' : 'Loading events…'}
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
  const hits = earlierHits(replay.log.value, kill).reverse();
  const wasDown = study.result.value?.victim.actor?.life === 'unconscious' && kill.category !== 'hit';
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
      {wasDown && (
        <p class="already-down">
          {victim.name} was already down, and may have died of earlier wounds.
          {hits.length > 0 && (
            <button type="button" onClick={() => replay.debrief.incident.examine(hits[0])}>
              Examine the last hit
            </button>
          )}
        </p>
      )}
      <Awaited from={study} what="the positions">
        {(found) => <Findings replay={replay} kill={kill} study={found} />}
      </Awaited>
      <EarlierHits replay={replay} ms={kill.ms} hits={hits} />
    </div>
  );
}

function EarlierHits({ replay, ms, hits }: { replay: Replay; ms: number; hits: LogEntry[] }) {
  if (hits.length === 0) return null;

  return (
    <section class="earlier">
      <h3 class="caption">Earlier hits</h3>
      <ul class="moments">
        {hits.map((hit, index) => (
          <li key={index}>
            <button type="button" class="row event" onClick={() => replay.debrief.incident.examine(hit)}>
              <EventLine time={`−${formatElapsed(Math.ceil((ms - hit.ms) / 1000) * 1000)}`} line={hit} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
