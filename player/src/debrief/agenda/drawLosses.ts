import { type Display, showsFaction } from '../../map/layers';
import type { Sheet } from '../../map/Sheet';
import type { Moment } from '../moments';

/** In the viewer's time. The map's own mark of a kill lasts a blink at the speed of a highlight. */
const FRESH_SECONDS = 2.5;

/** Rings each of a chapter's losses from the moment that it happens, and shows for a while where it came from. */
export function drawLosses(sheet: Sheet, losses: Moment[], nowSeconds: number, speed: number, display: Display): void {
  for (const { seconds, at, from, victim, by } of losses) {
    if (seconds > nowSeconds || !at || !victim || !showsFaction(display, victim.faction)) continue;
    const [x, y] = [sheet.x(at.east), sheet.y(at.north)];
    const freshness = Math.max(0, 1 - (nowSeconds - seconds) / speed / FRESH_SECONDS);
    const colour = sheet.palette.legible(victim.faction.colour);
    sheet.circle(x, y, 11 + 16 * freshness ** 3);
    sheet.fill(colour, 0.18 + 0.4 * freshness);
    sheet.stroke(colour, 1.5);
    if (!from || !by || freshness === 0 || !showsFaction(display, by.faction)) continue;
    sheet.line(sheet.x(from.east), sheet.y(from.north), x, y);
    sheet.stroke(sheet.palette.legible(by.faction.colour), 2.5, freshness);
  }
}
