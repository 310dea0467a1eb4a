import { linearRingContainsXY } from 'ol/geom/flat/contains';
import { douglasPeucker } from 'ol/geom/flat/simplify';
import { squaredSegmentDistance } from 'ol/math';
import { type Drawing, MAX_POINTS, type Point } from '../notes/types';

export const TEXT_PIXELS = 16;
/** How near the eraser must come. A finger needs this much. */
const REACH_PIXELS = 12;

/** Drops the points that lie within `tolerance` metres of the line, and more if there would still be too many. */
export function simplify(points: Point[], tolerance: number): Point[] {
  const flat: number[] = [];
  const count = douglasPeucker(points.flat(), 0, 2 * points.length, 2, tolerance ** 2, flat, 0) / 2;
  if (count > MAX_POINTS) return simplify(points, 1.5 * tolerance);
  return Array.from({ length: count }, (_, index) => [flat[2 * index], flat[2 * index + 1]]);
}

/** The drawing at a place. Lines and text come before the inside of an area, and the uppermost first. */
export function drawingAt(drawings: Drawing[], place: Point, metresPerPixel: number): Drawing | undefined {
  const encloses = ({ shape, points }: Drawing) =>
    shape === 'area' && linearRingContainsXY(points.flat(), 0, 2 * points.length, 2, ...place);
  return drawings.findLast((drawing) => isNear(drawing, place, metresPerPixel)) ?? drawings.findLast(encloses);
}

function isNear(drawing: Drawing, place: Point, metresPerPixel: number): boolean {
  const course = courseOf(drawing, metresPerPixel);
  const reach = (REACH_PIXELS * metresPerPixel) ** 2;
  return course.slice(1).some((to, index) => squaredSegmentDistance(...place, ...course[index], ...to) <= reach);
}

function courseOf({ shape, points, text }: Drawing, metresPerPixel: number): Point[] {
  if (shape === 'area') return [...points, points[0]];
  if (shape !== 'text') return points;
  // A letter is a little over half as wide as it is high.
  const half = 0.28 * TEXT_PIXELS * text.length * metresPerPixel;
  const [east, north] = points[0];
  return [
    [east - half, north],
    [east + half, north],
  ];
}
