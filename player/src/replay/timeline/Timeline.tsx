import './timeline.css';
import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { activity } from '../../mission/activity';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import { getOrCreate } from '../../mission/getOrCreate';
import type { Span } from '../../recording/types';
import { PALETTES } from '../../rendering/palette';
import { theme } from '../../ui/theme';
import type { Replay } from '../Replay';
import { Slot } from '../Slot';

/** The chart's own units. It is stretched to fit. */
const WIDTH = 1000;
const BARS_HEIGHT = 26;
const BINS = 200;
export const RULER_STEPS_SECONDS = [5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600];

function shareOf({ fromMs, toMs }: Span, ms: number): number {
  return clamp((ms - fromMs) / (toMs - fromMs || 1), 0, 1);
}

function stretch(whole: Span, part: Span) {
  const from = shareOf(whole, part.fromMs);
  return { left: `${from * 100}%`, width: `${(shareOf(whole, part.toMs) - from) * 100}%` };
}

export function Timeline({ replay }: { replay: Replay }) {
  const { recording, playback } = replay;
  const span = recording.span.value;
  const { gaps, pauses } = recording.manifest.value.remarks;
  const loop = playback.loop.value;

  return (
    <div class="timeline">
      <ActivityChart replay={replay} />
      <TimeScale lengthMs={span.toMs - span.fromMs} />
      {pauses.map((pause) => (
        <div key={pause.fromMs} class="stretch pause" style={stretch(span, pause)} />
      ))}
      {gaps.map((gap) => (
        <div key={gap.fromMs} class="stretch gap" style={stretch(span, gap)} />
      ))}
      {loop && <div class="stretch loop" style={stretch(span, loop)} />}
      <Playhead replay={replay} />
      <Scrubber replay={replay} />
      <Slot replay={replay} name="timeline" />
    </div>
  );
}

/** How much fighting there is, over a mark for each loss in the colour of the side that took it. */
function ActivityChart({ replay }: { replay: Replay }) {
  const { span, gunfire, events } = replay.recording;
  const barWidth = WIDTH / BINS;
  const bars = activity(span.value, BINS, gunfire.items.value, events.items.value)
    .map((level, bin) =>
      level > 0 ? `M${bin * barWidth} ${BARS_HEIGHT}v${-level * BARS_HEIGHT}h${barWidth * 0.8}V${BARS_HEIGHT}z` : '',
    )
    .join('');

  const marks = new Map<string, Set<string>>();
  for (const { ms, victim } of replay.kills.value) {
    const colour = PALETTES[theme.value].legible(victim?.faction.colour);
    getOrCreate(marks, colour, () => new Set()).add(`M${Math.round(shareOf(span.value, ms) * WIDTH)} 32v6`);
  }

  return (
    <svg viewBox={`0 0 ${WIDTH} 38`} preserveAspectRatio="none" aria-hidden="true">
      <path class="bars" d={bars} />
      {[...marks].map(([colour, lines]) => (
        <path key={colour} class="losses" stroke={colour} d={[...lines].join('')} />
      ))}
    </svg>
  );
}

function TimeScale({ lengthMs }: { lengthMs: number }) {
  const stepMs = 1000 * (RULER_STEPS_SECONDS.find((step) => lengthMs / step <= 12_000) ?? lengthMs / 12_000);
  const times = Array.from({ length: Math.floor((lengthMs * 0.97) / stepMs) }, (_, index) => (index + 1) * stepMs);
  return (
    <div class="ruler" aria-hidden="true">
      {times.map((ms) => (
        <span key={ms} style={{ left: `${(ms / lengthMs) * 100}%` }}>
          {formatElapsed(ms)}
        </span>
      ))}
    </div>
  );
}

/** Moved every frame, so it goes around rendering. */
function Playhead({ replay }: { replay: Replay }) {
  const element = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const share = shareOf(replay.recording.span.value, replay.playback.ms.value);
    element.current?.style.setProperty('translate', `${(share - 1) * 100}%`);
  });
  return (
    <div class="playhead-rail">
      <div ref={element} class="playhead" />
    </div>
  );
}

/** An unseen native slider, which brings dragging, touch and assistive technology with it. */
function Scrubber({ replay }: { replay: Replay }) {
  const { playback, recording } = replay;
  const { fromMs, toMs } = recording.span.value;
  const pointed = useSignal<number | undefined>(undefined);
  const length = toMs - fromMs;
  const elapsed = useComputed(() => Math.floor((playback.ms.value - replay.startMs) / 1000) * 1000).value;

  return (
    <>
      <input
        type="range"
        aria-label={t('playback.time')}
        aria-valuetext={t('playback.position', { elapsed: formatElapsed(elapsed), length: formatElapsed(length) })}
        min={0}
        max={length / 1000}
        step="any"
        value={elapsed / 1000}
        onInput={({ currentTarget }) => playback.seek(fromMs + Math.round(currentTarget.valueAsNumber * 1000))}
        onPointerMove={({ offsetX, currentTarget }) => {
          pointed.value = clamp(offsetX / currentTarget.clientWidth, 0, 1);
        }}
        onPointerLeave={() => {
          pointed.value = undefined;
        }}
      />
      {pointed.value !== undefined && (
        <span class="pointed floating" style={{ left: `clamp(20px, ${pointed.value * 100}%, 100% - 20px)` }}>
          {formatElapsed(pointed.value * length)}
        </span>
      )}
    </>
  );
}
