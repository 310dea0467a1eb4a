import { t } from '../../messages/t';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import type { Review } from '../Review';
import { goTo } from './goTo';
import { VerdictIcon } from './VerdictIcon';

/** Each bookmark on the timeline, and a thin line for as long as each drawing is shown. */
export function BookmarkMarks({ review: { replay, notebook } }: { review: Review }) {
  const { fromMs, toMs } = replay.playback.span;
  const percent = (ms: number) => 100 * clamp((ms - fromMs) / (toMs - fromMs || 1), 0, 1);
  const spans = notebook.drawings.value
    .filter(({ plan }) => !plan)
    .map((drawing) => `M${percent(drawing.fromMs)} 1H${percent(drawing.toMs)}`);

  return (
    <div class="note-marks">
      <svg class="drawn-spans" viewBox="0 0 100 2" preserveAspectRatio="none" aria-hidden="true">
        <path d={spans.join('')} />
      </svg>
      {notebook.bookmarks.value.map((bookmark) => {
        const { id, ms, verdict, comment } = bookmark;
        if (ms < fromMs || ms > replay.recording.reachedAt(toMs)) return null;
        const label = t(`notes.mark.${verdict}`, {
          time: formatElapsed(ms - replay.startMs),
          comment: comment.slice(0, 200),
        });
        return (
          <button
            key={id}
            type="button"
            class={verdict}
            style={{ left: `${percent(ms)}%` }}
            aria-label={label}
            title={label}
            onClick={() => goTo(replay, bookmark)}
          >
            <VerdictIcon verdict={verdict} size={10} />
          </button>
        );
      })}
    </div>
  );
}
