import { clamp } from '../../mission/clamp';
import type { Span } from '../../recording/types';
import { SPEEDS } from '../../replay/Playback';
import type { Chapter } from '../types';

const LEAD_IN_MS = 8000;
const RUN_OUT_MS = 5000;
/** The longest that a room looks at one chapter. */
const LONGEST_SHOWING_MS = 30_000;

/** What is played of a chapter: enough before it to see it coming, and after it to see what was left. */
export function stretchOf({ startSeconds, endSeconds }: Chapter, whole: Span, { fromMs, toMs } = whole): Span {
  return {
    fromMs: clamp(whole.fromMs + Math.round(startSeconds * 1000) - LEAD_IN_MS, fromMs, toMs),
    toMs: clamp(whole.fromMs + Math.round(endSeconds * 1000) + RUN_OUT_MS, fromMs, toMs),
  };
}

/** The slowest speed, from real time up, that gets through a stretch soon enough. */
export function speedFor({ fromMs, toMs }: Span): number {
  return SPEEDS.find((speed) => speed >= 1 && (toMs - fromMs) / speed <= LONGEST_SHOWING_MS) ?? Math.max(...SPEEDS);
}

/** How long it takes to watch the chapters, in the viewer's time. */
export function showingMs(chapters: Chapter[], whole: Span): number {
  return chapters
    .map((chapter) => stretchOf(chapter, whole))
    .reduce((sum, stretch) => sum + (stretch.toMs - stretch.fromMs) / speedFor(stretch), 0);
}
