import { t } from '../../messages/t';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import { goToMoment } from '../MomentList';
import { momentOf } from './ownMoments';
import type { Spotlight } from './Spotlight';

/** Of two marks of a kind that are nearer than this, in hundredths of the timeline, only the first is shown. */
const APART = 0.6;
/** The last is on top. */
const KINDS = ['treatment', 'wound', 'down', 'kill', 'death'];

/** A line on the timeline for each of a player's lives, and a mark for each moment. Their page lists the same. */
export function PersonMarks({ spotlight: { session, marked } }: { spotlight: Spotlight }) {
  const [story, debrief] = [marked.value?.result.value, session.analysis.result.value];
  if (!story || !debrief) return null;
  const { fromMs, toMs } = session.replay.playback.span;
  const percent = (seconds: number) => 100 * clamp((session.msAt(seconds) - fromMs) / (toMs - fromMs || 1), 0, 1);
  const all = story.lives.flatMap(({ moments }) => moments);
  const shown = KINDS.flatMap((kind) => {
    let last = -Infinity;
    return all.filter((own) => {
      const fits = own.kind === kind && percent(own.seconds) - last >= APART;
      if (fits) last = percent(own.seconds);
      return fits;
    });
  });

  return (
    <div class="person-marks" aria-hidden="true">
      {story.lives.map(({ startSeconds, endSeconds }, index) => (
        <span key={index} style={{ left: `${percent(startSeconds)}%`, right: `${100 - percent(endSeconds)}%` }} />
      ))}
      {shown.map((own, index) => (
        <button
          key={index}
          type="button"
          tabIndex={-1}
          class={own.kind}
          style={{ left: `${percent(own.seconds)}%` }}
          title={t('person.mark', { name: story.name, kind: own.kind, time: formatElapsed(own.seconds * 1000) })}
          onClick={() => goToMoment(session, momentOf(debrief, own))}
        />
      ))}
    </div>
  );
}
