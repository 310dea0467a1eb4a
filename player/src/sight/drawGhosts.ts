import type { Surface } from '../rendering/Surface';
import type { Ghost } from './Knowledge';

/** A broken ring where someone was last known, and a question mark where the map cannot tell if they are seen. */
export function drawGhosts(surface: Surface, ghosts: Ghost[]): void {
  const { context, palette, sprites } = surface;
  for (const { actor, freshness, doubtful } of ghosts) {
    const [x, y] = surface.project(actor);
    if (!surface.shows(x, y)) continue;
    const colour = palette.legibleText(actor.faction.colour);
    if (doubtful) {
      surface.stamp(sprites.label('?', colour, '700 14px'), x, y);
      continue;
    }
    surface.circle(x, y, actor.identity.kind === 'unit' ? 5.5 : 10);
    surface.fill(colour, 0.35 * freshness);
    context.setLineDash([3, 2.5]);
    surface.stroke(colour, 1.5, 0.1 + 0.9 * freshness);
    context.setLineDash([]);
  }
}
