import './profile.css';
import { t } from '../messages/t';
import type { SightLine } from './Ground';

const WIDTH = 300;
const HEIGHT = 72;

/** So that a level field is not drawn as mountains. */
const LEAST_RANGE = 12;

/** A cut through the ground along a sight line, with its verdict in words. */
export function ElevationProfile({ sight }: { sight: SightLine }) {
  const { metres, heights, step, eye, target, blockedAt } = sight;
  const lowest = Math.min(...heights);
  const highest = Math.max(...heights);
  const range = Math.max(LEAST_RANGE, Math.max(highest, eye, target) - lowest);
  const y = (height: number) => (HEIGHT - 8 - ((height - lowest) / range) * (HEIGHT - 12)).toFixed(1);
  const ground = heights.map((height, index) => `${((index / (heights.length - 1)) * WIDTH).toFixed(1)} ${y(height)}`);
  const seen = blockedAt === undefined ? 1 : blockedAt / metres;
  const stop = `${seen * WIDTH} ${y(eye + (target - eye) * seen)}`;
  return (
    <figure class="profile">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="earth" d={`M0 ${HEIGHT}L${ground.join('L')}V${HEIGHT}z`} />
        <path class="surface" d={`M${ground.join('L')}`} />
        <path class="seen" d={`M0 ${y(eye)}L${stop}`} />
        <path class="unseen" d={`M${stop}L${WIDTH} ${y(target)}`} />
      </svg>
      <figcaption>
        <b>
          {blockedAt === undefined
            ? t('terrain.notBlocked')
            : t('terrain.blockedFrom', { metres: Math.round(blockedAt) })}
        </b>
        <span class="muted">
          {t('terrain.groundRange', {
            lowest: Math.round(lowest),
            highest: Math.round(highest),
            step: Math.round(step),
          })}
        </span>
      </figcaption>
    </figure>
  );
}
