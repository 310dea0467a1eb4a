import { expect, it } from 'vitest';
import type { HeatLayer } from '../types';
import { density } from './density';

/** 21 samples each way, 10 m apart. The middle one lies 25 m east and 75 m south of the origin. */
const FIELD = { west: -80, north: 30, metres: 10, columns: 21, rows: 21 };
const MIDDLE = 10 * 21 + 10;

const layer = (...cells: HeatLayer['cells']): HeatLayer => ({
  measure: 'deaths',
  force: 0,
  cellMetres: 50,
  max: 4,
  cells,
});

it('peaks over a square’s centre at its value, and fades alike in each direction', () => {
  const sums = density([layer([0, -2, 4])], FIELD);
  expect([sums[MIDDLE], Math.max(...sums), sums[0]]).toEqual([4, 4, 0]);
  expect(new Set([3, -3, 3 * 21, -3 * 21].map((step) => sums[MIDDLE + step])).size).toBe(1);
  expect(sums[MIDDLE + 3]).toBeGreaterThan(0);
});

it('adds the sides together', () => {
  expect(density([layer([0, -2, 4]), layer([0, -2, 1])], FIELD)[MIDDLE]).toBe(5);
});

it('does not wrap a square beyond the eastern edge onto the western', () => {
  const sums = density([layer([3, -2, 4], [9000, 9000, 4])], FIELD);
  expect(sums[MIDDLE + 10]).toBeGreaterThan(0);
  expect(sums.filter((sum, at) => at % 21 < 10 && sum > 0)).toHaveLength(0);
});
