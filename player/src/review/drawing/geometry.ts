import { linearRingContainsXY } from 'ol/geom/flat/contains';
import { douglasPeucker } from 'ol/geom/flat/simplify';
import { squaredSegmentDistance } from 'ol/math';
import { clamp } from '../../mission/clamp';
import { meet, type Rect } from '../../rendering/clearArea';
import type { Box } from '../../rendering/framing';
import { type Drawing, MAX_POINTS, type Point } from '../notes/types';

/** The ground that each text was last painted on, which depends on the screen. */
export const paintedOn = new WeakMap<Drawing, Box>();

/** How near the eraser must come. A finger needs this much. */
const REACH_PIXELS = 12;
/** Any further, and words would seem to be about another place. */
const FURTHEST_SHIFT_PIXELS = 220;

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
  const { shape, points } = drawing;
  const reach = REACH_PIXELS * metresPerPixel;
  const [[east, north], box] = [place, paintedOn.get(drawing)];
  if (box) return meet(box, [east - reach, north - reach, east + reach, north + reach]);
  const course = shape === 'area' ? [...points, points[0]] : points;
  return course.slice(1).some((to, index) => squaredSegmentDistance(...place, ...course[index], ...to) <= reach ** 2);
}

/** The shortest move that brings some words wholly into `room`, and out from under `covers` if that can be done. */
export function shiftClear(words: Rect, room: Rect, covers: Rect[]): Point {
  const moved = ([x, y]: Point): Rect => [words[0] + x, words[1] + y, words[2] + x, words[3] + y];
  const reach = words.map((edge, at) => edge + (at < 2 ? -FURTHEST_SHIFT_PIXELS : FURTHEST_SHIFT_PIXELS)) as Rect;
  const nearby = covers.filter((cover) => meet(cover, reach)).slice(0, 6);
  // Along each axis, they stay or go up against an edge.
  const [across, down] = [0, 1].map((axis) => {
    const [least, most] = [room[axis] - words[axis], room[axis + 2] - words[axis + 2]];
    const beside = nearby.flatMap((cover) => [cover[axis] - words[axis + 2], cover[axis + 2] - words[axis]]);
    return [0, ...beside].map((shift) => clamp(shift, least, most));
  });
  const shifts = across.flatMap((x) => down.map((y): Point => [x, y]));
  const [inside] = shifts;
  const isClear = (shift: Point) => !covers.some((cover) => meet(cover, moved(shift)));
  if (isClear(inside)) return inside;
  const near = shifts.filter(
    (shift) => Math.hypot(shift[0] - inside[0], shift[1] - inside[1]) <= FURTHEST_SHIFT_PIXELS,
  );
  return near.sort((a, b) => Math.hypot(...a) - Math.hypot(...b)).find(isClear) ?? inside;
}
