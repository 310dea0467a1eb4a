import type { Faction } from '../../mission/factions';
import type { Circle } from '../../rendering/labels';
import { type Pixel, RADIANS, type Surface } from '../../rendering/Surface';
import type { Arrow } from '../types';
import type { Curve } from './Curve';
import { strokeCased } from './symbols';

/** The class of vehicle whose symbol rides on each kind of arrow. */
const CARRIERS = {
  foot: '',
  convoy: '',
  boat: 'sea',
  helicopter: 'heli',
  flight: 'plane',
  parachute: 'parachute',
};
const STEP_PIXELS = 5;
const MOST_STEPS = 400;
/** Any shorter, and it would be all head. */
export const SHORTEST_ARROW_PIXELS = 16;

/** On the ground it is solid, and for vehicles has a road's line. Through the air it is hollow, and a flight is a line. */
export function drawArrow(
  surface: Surface,
  curve: Curve,
  kind: Arrow['kind'],
  width: number,
  colour: string,
  alpha = 1,
): void {
  const { context, palette } = surface;
  const shaft = Math.min(kind === 'flight' ? 5 : width, curve.length / 3.5);
  const neck = curve.length - (1.15 * shaft + 7);
  const count = Math.min(MOST_STEPS, Math.ceil(neck / STEP_PIXELS));
  const distances = Array.from({ length: count + 1 }, (_, step) => (neck * step) / count);
  const aim = curve.heading(neck, curve.length);
  const beside = (distance: number, [alongX, alongY]: Pixel, across: number, back = 0): Pixel => {
    const [x, y] = curve.at(distance);
    return [x - alongY * across - alongX * back, y + alongX * across - alongY * back];
  };
  // Its heading is taken over a head's length, so that the edge does not fold in a bend.
  const edge = (side: number) =>
    distances.map((distance) => {
      const heading = curve.heading(
        distance - (curve.length - neck) * (1 - (distance / neck) ** 4),
        distance + curve.length - neck,
      );
      return beside(distance, heading, side * (shaft / 2) * (0.1 + 0.9 * (distance / neck) ** 0.65));
    });
  const barb = (side: number) => beside(neck, aim, side * (0.95 * shaft + 3), shaft / 4 + 1);
  const head = [barb(1), curve.at(curve.length), barb(-1)];
  const trace = (pixels: Pixel[]) => {
    context.beginPath();
    for (const [x, y] of pixels) context.lineTo(x, y);
  };
  const spine = (from: number) =>
    trace(distances.slice(Math.floor(from * count)).map((distance) => curve.at(distance)));

  if (kind === 'flight') {
    spine(0);
    strokeCased(surface, colour, 2, [7, 8], alpha);
  }
  trace(kind === 'flight' ? [curve.at(neck), ...head] : [...edge(1), ...head, ...edge(-1).reverse()]);
  context.closePath();
  if (kind === 'helicopter' || kind === 'parachute') {
    surface.fill(colour, 0.35 * alpha);
    strokeCased(surface, colour, 2, [], alpha);
    return;
  }
  context.save();
  context.lineJoin = 'round';
  surface.stroke(palette.outline, 3, 0.85 * alpha ** 2);
  surface.fill(colour, 0.94 * alpha);
  if (kind === 'convoy' || kind === 'boat') {
    spine(0.15);
    context.lineCap = 'round';
    context.setLineDash(kind === 'convoy' ? [6, 7] : [0, 6]);
    surface.stroke('#fff', Math.min(2, shaft / 5), 0.85 * alpha);
  }
  context.restore();
}

/** Puts the symbol of what carried them on an arrow, and returns the room that it takes. */
export function drawCarrier(
  surface: Surface,
  curve: Curve,
  distance: number,
  kind: Arrow['kind'],
  faction: Faction,
  scale: number,
): Circle | undefined {
  if (!CARRIERS[kind]) return undefined;
  const [x, y] = curve.at(distance);
  const [alongX, alongY] = curve.heading(distance - 10, distance + 10);
  const bearing = kind === 'parachute' ? 0 : Math.atan2(alongX, -alongY) / RADIANS;
  const radius = 14 * scale;
  surface.circle(x, y, radius);
  surface.fill(surface.palette.ground);
  surface.stroke(surface.palette.legible(faction.colour), 1.5);
  surface.stampTurned(surface.sprites.vehicle(faction, CARRIERS[kind], false, false), x, y, bearing, 0.85 * scale);
  return { x, y, radius };
}
