import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { describeGround } from '../../terrain/sight/eyes';
import type { DebriefSession } from '../DebriefSession';
import { formatDuration, formatMetres } from '../wording';
import type { InView } from './types';

const MOST_LISTED = 5;

const secondsOf = ({ points }: InView) => points[points.length - 1][0] - points[0][0];

/** The longest of a squad's moves in the enemy's line of sight. */
export function Crossings({ session, stretches }: { session: DebriefSession; stretches: InView[] }) {
  const { replay } = session;
  const sure = stretches.filter((stretch) => stretch.sure);
  const longest = sure.toSorted((a, b) => secondsOf(b) - secondsOf(a)).slice(0, MOST_LISTED);
  const goTo = ({ points, enemy }: InView) => {
    replay.beforeJump();
    replay.playback.seek(session.msAt(points[0][0]));
    replay.showPlaces([enemy, ...points.map(([, ...spot]) => spot)].map(([east, north]) => ({ east, north })));
  };
  return (
    <>
      <h3 class="caption">{t('squad.inView')}</h3>
      <ul aria-label={t('squad.inView')}>
        {sure
          .filter((stretch) => longest.includes(stretch))
          .map((stretch) => (
            <li key={stretch.points[0][0]} class="contact">
              <button type="button" class="row event" onClick={() => goTo(stretch)}>
                <time class="muted">{formatElapsed(stretch.points[0][0] * 1000)}</time>
                <span class="sentence">
                  {t('squad.crossing', {
                    duration: formatDuration(secondsOf(stretch)),
                    range: formatMetres(Math.hypot(stretch.at[0] - stretch.enemy[0], stretch.at[1] - stretch.enemy[1])),
                  })}
                </span>
              </button>
            </li>
          ))}
      </ul>
      <p class="aside muted">
        {t('squad.inViewHelp', { sure: sure.length, unsure: stretches.length - sure.length })}{' '}
        {describeGround(replay.ground)}
      </p>
    </>
  );
}
