import type { Span } from '../../recording/types';
import { speedFor, withRunUp } from '../../replay/pacing';
import type { Chapter } from '../types';

/** What is played of a chapter. */
export function stretchOf({ startSeconds, endSeconds }: Chapter, whole: Span, limits = whole): Span {
  const [fromMs, toMs] = [startSeconds, endSeconds].map((seconds) => whole.fromMs + Math.round(seconds * 1000));
  return withRunUp({ fromMs, toMs }, limits);
}

/** How long it takes to watch the chapters, in the viewer's time. */
export function showingMs(chapters: Chapter[], whole: Span): number {
  return chapters
    .map((chapter) => stretchOf(chapter, whole))
    .reduce((sum, stretch) => sum + (stretch.toMs - stretch.fromMs) / speedFor(stretch), 0);
}
