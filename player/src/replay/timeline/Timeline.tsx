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
  const { span } = playback;
  const trim = recording.trim.value;
  const outside = trim
    ? [
        { ...span, toMs: trim.fromMs },
        { ...span, fromMs: trim.toMs },
      ]
    : [];
  const isShown = ({ fromMs, toMs }: Span) => toMs > span.fromMs && fromMs < span.toMs;
  const { gaps, pauses } = recording.manifest.value.remarks;
  const loop = playback.loop.value;

  return (
    <div class="timeline">
      <ActivityChart replay={replay} />
      <TimeScale fromMs={span.fromMs - replay.startMs} toMs={span.toMs - replay.startMs} />
      {outside.filter(isShown).map((part) => (
        <div key={part.fromMs} class="stretch trimmed" style={stretch(span, part)} />
      ))}
      {pauses.filter(isShown).map((pause) => (
        <div key={pause.fromMs} class="stretch pause" style={stretch(span, pause)} />
      ))}
      {gaps.filter(isShown).map((gap) => (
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
  const { gunfire, events } = replay.recording;
  const { span } = replay.playback;
  const barWidth = WIDTH / BINS;
  const bars = activity(span, BINS, gunfire.items.value, events.items.value)
    .map((level, bin) =>
      level > 0 ? `M${bin * barWidth} ${BARS_HEIGHT}v${-level * BARS_HEIGHT}h${barWidth * 0.8}V${BARS_HEIGHT}z` : '',
    )
    .join('');

  const marks = new Map<string, Set<string>>();
  for (const { ms, victim } of replay.kills.value) {
    if (ms < span.fromMs || ms > replay.recording.reachedAt(span.toMs)) continue;
    const colour = PALETTES[theme.value].legible(victim?.faction.colour);
    getOrCreate(marks, colour, () => new Set()).add(`M${Math.round(shareOf(span, ms) * WIDTH)} 32v6`);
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

/** Its times count from the recording's start. */
function TimeScale({ fromMs, toMs }: Span) {
  const lengthMs = toMs - fromMs;
  const stepMs = 1000 * (RULER_STEPS_SECONDS.find((step) => lengthMs / step <= 12_000) ?? lengthMs / 12_000);
  const [first, last] = [0.03, 0.97].map((share) => Math.floor((fromMs + share * lengthMs) / stepMs));
  const times = Array.from({ length: last - first }, (_, index) => (first + index + 1) * stepMs);
  return (
    <div class="ruler" aria-hidden="true">
      {times.map((ms) => (
        <span key={ms} style={{ left: `${((ms - fromMs) / lengthMs) * 100}%` }}>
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
    const share = shareOf(replay.playback.span, replay.playback.ms.value);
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
  const { playback, startMs } = replay;
  const { fromMs, toMs } = playback.span;
  const pointed = useSignal<number | undefined>(undefined);
  const [start, end] = [fromMs - startMs, toMs - startMs];
  const elapsed = useComputed(() => Math.floor((playback.ms.value - replay.startMs) / 1000) * 1000).value;

  return (
    <>
      <input
        type="range"
        aria-label={t('playback.time')}
        aria-valuetext={t('playback.position', { elapsed: formatElapsed(elapsed), length: formatElapsed(end) })}
        min={start / 1000}
        max={end / 1000}
        step="any"
        value={elapsed / 1000}
        onInput={({ currentTarget }) => playback.seek(startMs + Math.round(currentTarget.valueAsNumber * 1000))}
        onPointerMove={({ offsetX, currentTarget }) => {
          pointed.value = clamp(offsetX / currentTarget.clientWidth, 0, 1);
        }}
        onPointerLeave={() => {
          pointed.value = undefined;
        }}
      />
      {pointed.value !== undefined && (
        <span class="pointed floating" style={{ left: `clamp(20px, ${pointed.value * 100}%, 100% - 20px)` }}>
          {formatElapsed(start + pointed.value * (end - start))}
        </span>
      )}
    </>
  );
}
