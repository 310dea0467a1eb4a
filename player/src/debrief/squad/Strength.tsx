import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import type { DebriefSession } from '../DebriefSession';
import type { Debrief } from '../types';
import type { SquadStory } from './types';

/** How many of a squad were alive through the mission, over the times of its contacts. A click goes to that time. */
export function Strength(props: { session: DebriefSession; debrief: Debrief; story: SquadStory; second: number }) {
  const { session, debrief, story, second } = props;
  const { strength, contacts } = story;
  if (strength.length === 0) return <p class="muted">{t('squad.noPositions')}</p>;
  const { startSeconds: start, endSeconds: end } = debrief;
  const most = Math.max(...strength.map(([, living]) => living));
  const now = strength.findLast(([seconds]) => seconds <= second)?.[1] ?? 0;
  const line = `M${strength[0][0]} ${most}${strength.map(([seconds, living]) => `H${seconds}V${most - living}`).join('')}H${end}`;

  return (
    <figure class="strength">
      <figcaption class="caption">{t('squad.strength', { now, most })}</figcaption>
      <svg
        viewBox={`${start} ${-0.06 * most} ${end - start || 1} ${1.08 * most}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('squad.strengthChart', { most, last: strength[strength.length - 1][1] })}
        onPointerDown={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          session.replay.playback.seek(session.msAt(start + ((end - start) * (clientX - left)) / width));
        }}
      >
        <path class="area" d={`${line}V${most}z`} />
        <path
          class="contacts"
          d={contacts.map(({ startSeconds, endSeconds }) => `M${startSeconds} ${most}H${endSeconds}`).join('')}
        />
        <path class="line" d={line} />
        <path class="now" d={`M${second} ${-most}V${most}`} />
      </svg>
      <p class="muted">
        <span>{formatElapsed(start * 1000)}</span>
        <span>{formatElapsed(end * 1000)}</span>
      </p>
    </figure>
  );
}
