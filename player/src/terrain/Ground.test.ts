import { expect, it, vi } from 'vitest';
import { Ground } from './Ground';

vi.mock('../site/navigation', () => ({}));

it.each([
  ['sea', 10, 40],
  ['ground', 300, 340],
  ['ground', undefined, undefined],
  ['none', 300, undefined],
  [undefined, 300, undefined],
] as const)('takes a height of 40 m from %s, over ground at %s m, for %s m', async (datum, bed, altitude) => {
  const ground = new Ground();
  ground.heightAt = async () => bed;
  expect(await ground.altitudeOf({ east: 0, north: 0, up: 40 }, datum)).toBe(altitude);
});
