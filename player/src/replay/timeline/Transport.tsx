import { useComputed } from '@preact/signals';
import { ChevronLeft, ChevronRight, Pause, Play, Repeat, Rewind, SkipBack, SkipForward } from 'lucide-preact';
import { formatElapsed, formatTimeOfDay, gameTime, realTime } from '../../mission/clocks';
import { siteUrl } from '../../site/navigation';
import { IconButton } from '../../ui/IconButton';
import { SPEEDS } from '../Playback';
import type { Replay } from '../Replay';

export function Transport({ replay }: { replay: Replay }) {
  const next = replay.details.value?.next;
  const { playback } = replay;
  const playing = playback.playing.value;

  return (
    <div class="transport">
      <div class="buttons">
        <IconButton icon={SkipBack} label="Previous event" shortcut="P" onClick={() => replay.goToNeighbour(-1)} />
        <IconButton icon={ChevronLeft} label="Step back" shortcut="," onClick={() => replay.step(-1)} />
        <IconButton
          icon={playing ? Pause : Play}
          class="primary"
          label={playing ? 'Pause' : 'Play'}
          shortcut="Space"
          onClick={() => playback.toggle()}
        />
        <IconButton icon={ChevronRight} label="Step forward" shortcut="." onClick={() => replay.step(1)} />
        <IconButton icon={SkipForward} label="Next event" shortcut="N" onClick={() => replay.goToNeighbour(1)} />
        <select
          aria-label="Speed"
          title="Speed ([ and ])"
          value={playback.speed.value}
          onChange={({ currentTarget }) => {
            playback.speed.value = Number(currentTarget.value);
          }}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        <IconButton
          icon={Rewind}
          label="Reverse"
          shortcut="R"
          pressed={playback.reversed.value}
          onClick={() => playback.reverse()}
        />
        <IconButton
          icon={Repeat}
          label="Loop"
          shortcut="L"
          pressed={playback.loop.value !== undefined}
          onClick={() => replay.toggleLoop()}
        />
      </div>
      <div class="readout">
        <Elapsed replay={replay} />
        <LiveButton replay={replay} />
        {next && <a href={siteUrl(`r/${next}`)}>Next part</a>}
        <Clocks replay={replay} />
      </div>
    </div>
  );
}

function Elapsed({ replay }: { replay: Replay }) {
  const elapsed = useComputed(() => formatElapsed(replay.playback.ms.value - replay.startMs));
  const length = useComputed(() => formatElapsed(replay.recording.span.value.toMs - replay.startMs));
  return (
    <span class="elapsed">
      <b role="timer" aria-label="Elapsed">
        {elapsed}
      </b>
      <span class="muted"> / {length}</span>
    </span>
  );
}

function LiveButton({ replay: { playback, status } }: { replay: Replay }) {
  if (status.value === 'ready') return null;
  const current = playback.atLiveEdge.value;
  return (
    <button
      type="button"
      class={`live ${current && status.value === 'live' ? 'current' : ''}`}
      onClick={() => playback.goLive()}
    >
      {current ? 'Live' : 'Go live'}
    </button>
  );
}

function Clocks({ replay: { recording, scene, details } }: { replay: Replay }) {
  const { ms } = scene.value;
  const clocks = {
    'In game': gameTime(recording.telemetry.items.value, ms),
    UTC: realTime((details.value ?? recording.manifest.value.mission).startedAt, ms),
  };
  return (
    <dl class="clocks">
      {Object.entries(clocks).map(
        ([name, date]) =>
          date && (
            <div key={name} title={date.toISOString().slice(0, 10)}>
              <dt class="muted">{name}</dt>
              <dd>{formatTimeOfDay(date)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
