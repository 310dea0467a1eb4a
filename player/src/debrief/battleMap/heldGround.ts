import type { Circle } from '../../rendering/labels';
import type { Pixel, Surface } from '../../rendering/Surface';
import type { BattleMap } from '../types';
import { pixelOf, strokeCased } from './symbols';

const CORNERS = 28;
const HATCH_PIXELS = 6;

/** One or more of a side's positions. */
export interface Ground {
  force: number;
  fell: boolean;
  units: number;
  squads: number[];
  circles: Circle[];
}

/** From afar, a side's positions that would overlap become one ground, if they had the same fate. */
export function groundsOf(surface: Surface, { positions }: BattleMap, scale: number): Ground[] {
  let grounds: Ground[] = [];
  for (const { at, radius: metres, force, fell, units, squads } of positions) {
    const [x, y] = pixelOf(surface, at);
    const radius = Math.max((9 + 2 * Math.sqrt(units)) * scale, metres / surface.metresPerPixel);
    const touches = (other: Circle) => Math.hypot(other.x - x, other.y - y) < other.radius + radius + 3;
    const near = grounds.filter((other) => other.force === force && other.fell === fell && other.circles.some(touches));
    grounds = grounds.filter((other) => !near.includes(other));
    grounds.push({
      force,
      fell,
      units: near.reduce((sum, other) => sum + other.units, units),
      squads: [...new Set([...squads, ...near.flatMap((other) => other.squads)])],
      circles: [{ x, y, radius }, ...near.flatMap((other) => other.circles)],
    });
  }
  return grounds.sort((a, b) => b.units - a.units);
}

/** Hatched if it was held to the end, and with a broken line if it fell. */
export function drawGround(
  surface: Surface,
  { circles, fell }: Pick<Ground, 'circles' | 'fell'>,
  colour: string,
): void {
  const { context } = surface;
  // For each direction, the point of the circles that lies furthest that way.
  const outline = Array.from({ length: CORNERS }, (_, corner): Pixel => {
    const [across, down] = [Math.cos, Math.sin].map((part) => part((2 * Math.PI * corner) / CORNERS));
    const reach = ({ x, y, radius }: Circle) => x * across + y * down + radius;
    const { x, y, radius } = circles.reduce((best, circle) => (reach(circle) > reach(best) ? circle : best));
    return [x + radius * across, y + radius * down];
  });
  const trace = () => {
    context.beginPath();
    for (const [x, y] of outline) context.lineTo(x, y);
    context.closePath();
  };

  trace();
  surface.fill(colour, 0.16);
  if (!fell) {
    const sums = outline.map(([x, y]) => x + y);
    context.save();
    context.clip();
    context.beginPath();
    const last = Math.min(Math.max(...sums), surface.width + surface.height);
    for (let sum = Math.max(0, Math.min(...sums)); sum < last; sum += HATCH_PIXELS) {
      context.moveTo(sum, 0);
      context.lineTo(sum - surface.height, surface.height);
    }
    surface.stroke(colour, 1.2, 0.6);
    context.restore();
    trace();
  }
  strokeCased(surface, colour, 2, fell ? [3, 5] : []);
}
