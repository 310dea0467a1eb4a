import { clamp } from '../mission/clamp';
import type { Span } from '../recording/types';
import { SPEEDS } from './Playback';

const LEAD_IN_MS = 8000;
const RUN_OUT_MS = 5000;
/** The longest that a room looks at one chapter or step. */
const LONGEST_SHOWING_MS = 30_000;

/** With enough before it to see it coming, and after it to see what was left. */
export function withRunUp({ fromMs, toMs }: Span, limits: Span): Span {
  return {
    fromMs: clamp(fromMs - LEAD_IN_MS, limits.fromMs, limits.toMs),
    toMs: clamp(toMs + RUN_OUT_MS, limits.fromMs, limits.toMs),
  };
}

/** The slowest speed, from real time up, that gets through a stretch soon enough. */
export function speedFor({ fromMs, toMs }: Span): number {
  return SPEEDS.find((speed) => speed >= 1 && (toMs - fromMs) / speed <= LONGEST_SHOWING_MS) ?? Math.max(...SPEEDS);
}
