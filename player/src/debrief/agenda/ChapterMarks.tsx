import { formatElapsed } from '../../mission/clocks';
import type { DebriefSession } from '../DebriefSession';
import type { Chapter } from '../types';

const NUMBER_PIXELS = 18;

/** The agenda along the timeline: the highlights by number, over a thin mark for each other chapter. */
export function ChapterMarks({ session }: { session: DebriefSession }) {
  if (!session.available.value) return null;
  const { fromMs, toMs } = session.replay.playback.span;
  const percent = (seconds: number) => `${(100 * (session.msAt(seconds) - fromMs)) / (toMs - fromMs || 1)}%`;
  const highlights = session.highlights.value;
  const others = session.analysis.result.value?.agenda.filter(({ highlight }) => !highlight) ?? [];

  // Highlights may overlap. Each is moved along until all the numbers can be read, and cut where the next begins.
  const leftOf = (number: number) => {
    const earlier = highlights.slice(0, number);
    const starts = earlier.map(
      ({ startSeconds }, index) => `${percent(startSeconds)} + ${(number - 1 - index) * NUMBER_PIXELS}px`,
    );
    return `min(max(${starts}), 100% - ${(highlights.length - number + 1) * NUMBER_PIXELS}px)`;
  };

  const mark = (chapter: Chapter, number?: number) => {
    const end = percent(chapter.endSeconds);
    const cutAt = number && number < highlights.length ? `${leftOf(number + 1)} - 1px` : end;
    const name = `${chapter.title}, ${formatElapsed(chapter.startSeconds * 1000)}`;
    return (
      <button
        key={chapter.id}
        type="button"
        class={number ? 'highlight' : ''}
        style={{
          left: number ? leftOf(number) : percent(chapter.startSeconds),
          right: `calc(100% - min(${end}, ${cutAt}))`,
        }}
        title={name}
        aria-label={number ? `${number}: ${name}` : name}
        aria-current={chapter === session.chapter.value}
        // The agenda has them all, for the keyboard.
        tabIndex={-1}
        onClick={() => session.openChapter(chapter)}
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
