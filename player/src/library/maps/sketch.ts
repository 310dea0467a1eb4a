import type { Bounds, TrackLine } from './api';

/** A longer step is a respawn or a flight, and a line would only cross the picture. */
const LONGEST_STEP_METRES = 500;
/** The share of points at each edge that may fall outside, so that a far base does not shrink the fight. */
const OUTLIERS = 0.04;
const NARROWEST_METRES = 1000;
const MARGIN = 1.4;
export const SHAPE = 3 / 2;
/** A share of the positions that lie off a map. */
export const WORTH_A_WARNING = 0.1;

type Coordinates = [east: number, north: number];

function pointsOf({ points }: TrackLine): Coordinates[] {
  return Array.from({ length: points.length / 2 }, (_, index) => [points[2 * index], points[2 * index + 1]]);
}

/** For an SVG whose y is the northing negated. Each point shows as a dot, even where no line reaches it. */
export function pathOf(line: TrackLine): string {
  return pointsOf(line)
    .map(([east, north], index, all) => {
      const before = all[index - 1];
      const isJoined = before && Math.hypot(east - before[0], north - before[1]) <= LONGEST_STEP_METRES;
      return isJoined ? `L${east} ${-north}` : `M${east} ${-north}h0`;
    })
    .join('');
}

/** The smallest box of the preview's shape around another. */
export function framed([west, south, east, north]: Bounds, margin = 1): Bounds {
  const width = Math.max(east - west, (north - south) * SHAPE, NARROWEST_METRES) * margin;
  const [left, bottom] = [(west + east - width) / 2, (south + north - width / SHAPE) / 2];
  return [left, bottom, left + width, bottom + width / SHAPE].map(Math.round) as Bounds;
}

export function boxAround(lines: TrackLine[]): Bounds | undefined {
  const points = lines.flatMap(pointsOf);
  if (points.length === 0) return undefined;
  const cut = Math.floor(points.length * OUTLIERS);
  const [easts, norths] = [0, 1].map((axis) => points.map((point) => point[axis]).sort((a, b) => a - b));
  const last = points.length - 1 - cut;
  return framed([easts[cut], norths[cut], easts[last], norths[last]], MARGIN);
}

/** From 0 to 1. */
export function shareOutside(lines: TrackLine[], [west, south, east, north]: Bounds): number {
  const points = lines.flatMap(pointsOf);
  return points.filter(([x, y]) => x < west || x > east || y < south || y > north).length / Math.max(points.length, 1);
}
