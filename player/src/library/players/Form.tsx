import { TrendingDown, TrendingUp } from 'lucide-preact';
import { formatStartDay, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { titleOf } from '../../mission/wording';
import type { PlayerHistory } from './api';
import { COLUMNS, type ColumnName } from './figures';
import { pageUrl } from './links';

const TRENDS: ColumnName[] = ['kills', 'deaths', 'secondsAlive', 'treatments', 'metresOnFoot'];
/** As many as a finger can tell apart on a phone. */
const MOST_BARS = 12;

/** Each leads to the moments that made it. */
export function Bests({ player: { bests, appearances } }: { player: PlayerHistory }) {
  const records = Object.entries(bests).flatMap(([key, id]) => {
    const appearance = appearances.find(({ recording }) => recording === id);
    return appearance ? { key: key as ColumnName, appearance } : [];
  });
  if (records.length === 0) return null;
  return (
    <section class="stack" aria-label={t('players.bests')}>
      <h2 class="caption">{t('players.bests')}</h2>
      <ul class="bests">
        {records.map(({ key, appearance }) => (
          <li key={key}>
            <a class="sheet" href={pageUrl(appearance, key)}>
              <span class="caption">{t(`figure.${key}`)}</span>
              <b>{COLUMNS[key](appearance.figures[key] ?? 0)}</b>
              <span class="muted">{joinFacts(formatStartDay(appearance), titleOf(appearance))}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The latest operations from left to right. One that cannot show a figure has no bar, and one with none a flat one. */
export function Trends({ player }: { player: PlayerHistory }) {
  const known = (key: ColumnName) => player.appearances.filter(({ figures }) => figures[key] !== undefined);
  const shown = TRENDS.filter((key) => known(key).length > 1 && player.figures[key]);
  if (shown.length === 0) return null;
  return (
    <section class="stack" aria-label={t('players.trends')}>
      <h2 class="caption">{t('players.trends')}</h2>
      <div class="trends">
        {shown.map((key) => {
          const latest = known(key).slice(0, MOST_BARS).reverse();
          const most = Math.max(1, ...latest.map(({ figures }) => figures[key] ?? 0));
          const trend = player.trends[key];
          const Arrow =
            trend && trend.latest !== trend.before && (trend.latest > trend.before ? TrendingUp : TrendingDown);
          return (
            <div key={key} class="sheet">
              <h3 class="caption">
                {t(`figure.${key}`)} {Arrow && <Arrow size={14} aria-hidden="true" />}
              </h3>
              <div class="bars">
                {latest.map((one) => {
                  const figure = one.figures[key] ?? 0;
                  const label = joinFacts(COLUMNS[key](figure), formatStartDay(one), titleOf(one));
                  return (
                    <a key={one.recording} href={pageUrl(one, key)} title={label} aria-label={label}>
                      <span style={{ height: `${(100 * figure) / most}%` }} />
                    </a>
                  );
                })}
              </div>
              <p class="muted">
                {trend
                  ? t('players.trend', {
                      count: trend.recordings,
                      latest: COLUMNS[key](trend.latest),
                      before: COLUMNS[key](trend.before),
                    })
                  : t('players.highestBar', { most: COLUMNS[key](most) })}
              </p>
            </div>
          );
        })}
      </div>
    </section>
  );
}
