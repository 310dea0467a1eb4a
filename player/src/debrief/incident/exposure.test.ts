import { expect, it } from 'vitest';
import type { Actor } from '../../mission/scene';
import type { Sight } from '../../terrain/sight/line';
import { exposureOf } from './exposure';

const SIGHTS: Record<string, Sight> = { '.': 'seen', '?': 'unsure', '#': 'hidden' };

/** The latest first, five seconds apart. The attacker faces the victim throughout, who turns only at the last. */
function exposure(signs: string, mounted = false) {
  const pairs = [...signs].map(
    (_, index) =>
      [
        { east: 0, north: 0, bearing: 90, life: 'alive', mounted },
        { east: 100, north: 0, bearing: index === 0 ? 270 : 0, life: 'alive' },
      ] as [Actor, Actor],
  );
  return exposureOf(
    pairs,
    [...signs].map((sign) => SIGHTS[sign]),
    5,
  );
}

it.each([
  ['....#..', { least: 15, most: 15, orLonger: false, faced: [15, 5] }],
  ['..??.#', { least: 5, most: 20, orLonger: false }],
  ['?..#', { least: 0, most: 10 }],
  ['.#', { least: 0, most: 0, faced: [undefined, undefined] }],
  ['.'.repeat(25), { least: 120, most: 120, orLonger: true }],
])('measures %s back to its last break', (signs, expected) => {
  expect(exposure(signs)).toMatchObject(expected);
});

it('has none for two who were hidden at the blow, and no facing for someone aboard', () => {
  expect(exposure('#...')).toBeUndefined();
  expect(exposure('...#', true)?.faced).toEqual([undefined, 5]);
});
