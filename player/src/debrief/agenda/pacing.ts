import { clamp } from '../../mission/clamp';
import type { Span } from '../../recording/types';
import { speedFor, withRunUp } from '../../replay/pacing';
import type { Chapter } from '../types';

/** What is played of a chapter. A phase and a movement need no run-up. */
export function stretchOf({ type, startSeconds, endSeconds }: Chapter, whole: Span, limits = whole): Span {
  const [fromMs, toMs] = [startSeconds, endSeconds].map((seconds) => whole.fromMs + Math.round(seconds * 1000));
  if (type !== 'phase' && type !== 'movement') return withRunUp({ fromMs, toMs }, limits);
  return { fromMs: clamp(fromMs, limits.fromMs, limits.toMs), toMs: clamp(toMs, limits.fromMs, limits.toMs) };
}

/** Among other chapters a phase is not played: its battle map stands for as long as its words take to read. */
export function standingMs({ type, summary }: Chapter, chapters: Chapter[]): number | undefined {
  return type === 'phase' && chapters.length > 1 ? clamp(50 * summary.length, 6000, 14_000) : undefined;
}

/** How long it takes to watch the chapters, in the viewer's time. */
export function showingMs(chapters: Chapter[], whole: Span): number {
  return chapters.reduce((sum, chapter) => {
    const stretch = stretchOf(chapter, whole);
    return sum + (standingMs(chapter, chapters) ?? (stretch.toMs - stretch.fromMs) / speedFor(stretch));
  }, 0);
}
