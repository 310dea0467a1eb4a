import { formatElapsed } from '../../mission/clocks';
import type { Replay } from '../../replay/Replay';
import type { Chapter } from '../types';

/** The agenda along the timeline: the highlights by number, over a thin mark for each other chapter. */
export function ChapterMarks({ replay: { debrief, recording } }: { replay: Replay }) {
  if (!debrief.available.value) return null;
  const { fromMs, toMs } = recording.span.value;
  const percent = (seconds: number) => `${(100_000 * seconds) / (toMs - fromMs || 1)}%`;
  const highlights = debrief.highlights.value;
  const others = debrief.analysis.result.value?.agenda.filter(({ highlight }) => !highlight) ?? [];

  const mark = (chapter: Chapter, number?: number) => {
    const name = `${chapter.title}, ${formatElapsed(chapter.startSeconds * 1000)}`;
    return (
      <button
        key={chapter.id}
        type="button"
        class={number ? 'highlight' : ''}
        style={{ '--start': percent(chapter.startSeconds), width: percent(chapter.endSeconds - chapter.startSeconds) }}
        title={name}
        aria-label={number ? `${number}: ${name}` : name}
        aria-current={chapter === debrief.chapter.value}
        // The agenda has them all, for the keyboard.
        tabIndex={-1}
        onClick={() => debrief.openChapter(chapter)}
      >
        {number}
      </button>
    );
  };

  return (
    <div class="chapter-marks">
      {others.map((chapter) => mark(chapter))}
      {highlights.map((chapter, index) => mark(chapter, index + 1))}
    </div>
  );
}
