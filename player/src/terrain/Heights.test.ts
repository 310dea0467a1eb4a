import { expect, it } from 'vitest';
import { Heights } from './Heights';

const lattice = { west: 50, south: 50, step: 100, columns: 3, rows: 2, block: 3 };
const heights = new Heights(lattice, async () => [100, 100, null, 0, 200, 0]);

it.each([
  ['between four points', 100, 100, 22.5],
  ['in the outer half of a cell', 0, 0, 10],
  ['beside a point that is not known', 200, 100, undefined],
  ['after a point that is not known', 250, 150, 40],
  ['off the grid', -60, 50, undefined],
])('gives the height %s', async (_, east, north, height) => {
  expect(await heights.at({ east, north })).toBe(height);
});
