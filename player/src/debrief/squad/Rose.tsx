import { t } from '../../messages/t';
import type { SquadStory } from './types';

const REACH = 40;
const HUB = 3;
const POINT_DEGREES = 22.5;
const CARDINALS = ['n', 'e', 's', 'w'] as const;

function spot(degrees: number, radius: number): [number, number] {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Where enemy fire came from, with north up as on the map. A petal's area is its share, and a figure counts the dead. */
export function Rose({ rose: { fire, deaths = [] } }: { rose: SquadStory['rose'] }) {
  const petals = fire ?? deaths;
  const most = Math.max(0, ...petals);
  if (most === 0) return null;
  const reachOf = (count: number) => HUB + (REACH - HUB) * Math.sqrt(count / most);
  const petal = (count: number, point: number) => {
    const [from, to] = [-0.45, 0.45].map((edge) => spot((point + edge) * POINT_DEGREES, reachOf(count)));
    return count > 0 ? `M0 0L${from}A${reachOf(count)} ${reachOf(count)} 0 0 1 ${to}z` : '';
  };
  const title = t(fire ? 'squad.fireFrom' : 'squad.killedFrom');

  return (
    <figure class="rose" title={t('squad.roseHint')}>
      <figcaption class="caption">{title}</figcaption>
      <svg
        viewBox="-56 -56 112 112"
        role="img"
        aria-label={t('squad.roseChart', { bearing: Math.round(petals.indexOf(most) * POINT_DEGREES) })}
      >
        <circle r={REACH} />
        <circle r={REACH / 2} />
        <path d={petals.map(petal).join('')} />
        {CARDINALS.map((name, index) => {
          const [x, y] = spot(90 * index, REACH + 10);
          return (
            <text key={name} x={x} y={y}>
              {t(`squad.compass.${name}`)}
            </text>
          );
        })}
        {deaths.map((count, point) => {
          const [x, y] = spot(point * POINT_DEGREES, REACH - 4);
          return (
            count > 0 && (
              <g key={point} transform={`translate(${x} ${y})`}>
                <circle r={6.5} />
                <text>{count}</text>
              </g>
            )
          );
        })}
      </svg>
      {deaths.some((count) => count > 0) && <p class="muted">{t('squad.roseKey')}</p>}
    </figure>
  );
}
