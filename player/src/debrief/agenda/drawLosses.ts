import { type Display, showsFaction } from '../../rendering/display';
import type { Surface } from '../../rendering/Surface';
import type { Moment } from '../moments';

/** In the viewer's time. The map's own mark of a kill lasts a blink at the speed of a highlight. */
const FRESH_SECONDS = 2.5;

/** Rings each of a chapter's losses from the moment that it happens, and shows for a while where it came from. */
export function drawLosses(
  surface: Surface,
  losses: Moment[],
  nowSeconds: number,
  speed: number,
  display: Display,
): void {
  for (const { seconds, at, from, victim, by } of losses) {
    if (seconds > nowSeconds || !at || !victim || !showsFaction(display, victim.faction)) continue;
    const [x, y] = surface.project(at);
    const freshness = Math.max(0, 1 - (nowSeconds - seconds) / speed / FRESH_SECONDS);
    const colour = surface.palette.legible(victim.faction.colour);
    surface.circle(x, y, 11 + 16 * freshness ** 3);
    surface.fill(colour, 0.18 + 0.4 * freshness);
    surface.stroke(colour, 1.5);
    if (!from || !by || freshness === 0 || !showsFaction(display, by.faction)) continue;
    surface.line(...surface.project(from), x, y);
    surface.stroke(surface.palette.legible(by.faction.colour), 2.5, freshness);
  }
}
