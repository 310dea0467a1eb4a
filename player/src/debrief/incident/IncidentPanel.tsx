import { useComputed } from '@preact/signals';
import { ChevronDown, ChevronUp, Crosshair, RotateCcw } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatElapsed } from '../../mission/clocks';
import type { LogEntry } from '../../mission/log';
import type { Identity } from '../../mission/Roster';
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

/** One kill, taken apart. It is made from the package alone, so it works live and for a local file. */
export function IncidentPanel({ replay }: { replay: Replay }) {
  const kill = replay.debrief.incident.kill.value;
  const kills = replay.kills.value.filter(({ victim }) => victim);
  const index = kill ? kills.indexOf(kill) : -1;
  const neighbour = (step: number) => ({
    disabled: index < 0 || !kills[index + step],
    onClick: () => replay.debrief.incident.examine(kills[index + step]),
  });

  return (
    <>
      <PanelHeader
        replay={replay}
        title={kill ? `${kindOf(kill)} at ${formatElapsed(kill.ms - replay.startMs)}` : 'Incident'}
      >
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

function kindOf({ category, victim, by }: LogEntry): string {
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
