import { t } from '../../messages/t';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import type { DebriefSession } from '../DebriefSession';
import type { Chapter } from '../types';

/** The phases along the timeline, over a thin mark for each highlight and for the open chapter. All have their true width. */
export function PhaseBands({ session }: { session: DebriefSession }) {
  const story = session.story.value;
  if (!story) return null;
  const { fromMs, toMs } = session.replay.playback.span;
  const percent = (seconds: number) => 100 * clamp((session.msAt(seconds) - fromMs) / (toMs - fromMs || 1), 0, 1);
  const open = session.chapter.value;
  const marked = new Set([...story.phases, ...story.highlights, ...(open ? [open] : [])]);

  const mark = (chapter: Chapter) => {
    const { id, title, startSeconds, endSeconds } = chapter;
    const name = `${title}, ${formatElapsed(startSeconds * 1000)}`;
    const isPhase = chapter.type === 'phase';
    return (
      <button
        key={id}
        type="button"
        class={isPhase ? `band ${chapter.kind}` : 'span'}
        style={{ left: `${percent(startSeconds)}%`, width: `${percent(endSeconds) - percent(startSeconds)}%` }}
        title={name}
        aria-label={isPhase ? t('agenda.phaseNamed', { number: chapter.number, name }) : name}
        aria-current={chapter === open}
        // The Story tab has them all, for the keyboard.
        tabIndex={-1}
        onClick={() => session.openChapter(chapter)}
      >
        {isPhase && (
          <>
            <b>{chapter.number}</b> <span>{title}</span>
          </>
        )}
      </button>
    );
  };

  return <>{[...marked].map(mark)}</>;
}
