import './profile.css';
import { t } from '../messages/t';
import type { Ground } from './Ground';
import { describeGround } from './sight/eyes';
import type { SightLine } from './sight/line';

const WIDTH = 300;
const HEIGHT = 72;

/** So that a level field is not drawn as mountains. */
const LEAST_RANGE = 12;

/** A cut through the ground along a sight line, with its verdict in words. */
export function ElevationProfile({ sight, ground }: { sight: SightLine; ground: Ground }) {
  const { metres, heights, buildings, woods, eye, target, by, at } = sight;
  const lowest = Math.min(...heights);
  const highest = Math.max(...heights);
  const range = Math.max(
    LEAST_RANGE,
    Math.max(eye, target, ...heights.map((height, index) => height + buildings[index] + woods[index])) - lowest,
  );
  const y = (height: number) => (HEIGHT - 8 - ((height - lowest) / range) * (HEIGHT - 12)).toFixed(1);
  const outline = (above?: number[]) =>
    heights
      .map(
        (height, index) =>
          `${((index / (heights.length - 1)) * WIDTH).toFixed(1)} ${y(height + (above?.[index] ?? 0))}`,
      )
      .join('L');
  const filled = (above?: number[]) => `M0 ${HEIGHT}L${outline(above)}V${HEIGHT}z`;
  const seen = at === undefined ? 1 : at / (metres || 1);
  const stop = `${seen * WIDTH} ${y(eye + (target - eye) * seen)}`;
  return (
    <figure class="profile">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="woods" d={filled(woods)} />
        <path class="buildings" d={filled(buildings)} />
        <path class="earth" d={filled()} />
        <path class="surface" d={`M${outline()}`} />
        <path class="seen" d={`M0 ${y(eye)}L${stop}`} />
        <path class={sight.sight} d={`M${stop}L${WIDTH} ${y(target)}`} />
      </svg>
      <figcaption>
        <b>{t(`sight.line.${sight.sight}`, { by, metres: Math.round(at ?? 0) })}</b>
        <span class="muted">
          {t('terrain.groundRange', { lowest: Math.round(lowest), highest: Math.round(highest) })}{' '}
          {describeGround(ground)}
        </span>
      </figcaption>
    </figure>
  );
}
