import { expect, test } from 'vitest';
import { type Drawing, MAX_POINTS, type Point, type Shape } from '../notes/types';
import { drawingAt, paintedOn, shiftClear, simplify } from './geometry';

function drawing(shape: Shape, ...points: Point[]): Drawing {
  return { id: shape, shape, colour: 'red', points, text: 'Support by fire', fromMs: 0, toMs: 1, owner: '' };
}

test('a scribble of any length fits the server’s limit and keeps its ends', () => {
  const scribble = Array.from({ length: 5000 }, (_, step): Point => [step, 40 * Math.sin(step / 3)]);
  const points = simplify(scribble, 0.5);
  expect(points.length).toBeLessThanOrEqual(MAX_POINTS);
  expect([points[0], points.at(-1)]).toEqual([scribble[0], scribble.at(-1)]);
});

test('the eraser reaches by pixels, and takes what lies within an area before the area', () => {
  const drawings = [drawing('arrow', [20, 50], [80, 50]), drawing('text', [300, 0])];
  drawings.push(drawing('area', [0, 0], [100, 0], [100, 100], [0, 100]));
  paintedOn.set(drawings[1], [240, -10, 360, 10]);
  const at = (place: Point, metresPerPixel = 1) => drawingAt(drawings, place, metresPerPixel)?.id;
  expect([at([50, 55]), at([50, 55], 0.1), at([350, 0]), at([150, 50])]).toEqual(['arrow', 'area', 'text', undefined]);
});

test('words move as little as brings them onto the map and out from under its buttons', () => {
  const shift = (x: number, y: number) =>
    shiftClear([x - 50, y - 10, x + 50, y + 10], [0, 0, 390, 400], [[340, 20, 384, 200]]).map((pixels) => pixels + 0);
  expect([shift(200, 100), shift(20, 100), shift(330, 100), shift(330, 195)]).toEqual([
    [0, 0],
    [30, 0],
    [-40, 0],
    [0, 15],
  ]);
});
