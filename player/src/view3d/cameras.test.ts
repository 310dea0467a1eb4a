import { expect, it, vi } from 'vitest';
import type { Place } from '../mission/grid';
import { DEFAULT_DISPLAY } from '../rendering/display';
import { angleKey, CAMERAS, cameraNamed, parseAngle, poseOf, type Setup } from './cameras';
import type { Land } from './Land';
import { Lens } from './Lens';

vi.mock('../site/navigation', () => ({}));

/** A valley that runs north, between ridges 300 m high. */
const groundAt = ({ east }: Place) => 150 - 150 * Math.cos(east / 100);
const land = { surfaceAt: groundAt } as Land;
const on = (east: number, north: number) => ({ east, north, height: groundAt({ east, north }) + 1 });
const SETUP: Setup = { name: 'orbit', view: { east: 0, north: 0, metresPerPixel: 0.5 }, size: [800, 500], lift: 0 };
const HEADINGS = Array.from({ length: 12 }, (_, hour) => 30 * hour);

function lensFor(setup: Setup): Lens {
  const lens = new Lens();
  lens.aim(poseOf(setup, groundAt), setup.size, land);
  return lens;
}

it.each(CAMERAS)('keeps the %s camera above the ground', (name) => {
  const subject = name === 'chase' || name === 'eyes' ? { ...on(20, 0), bearing: 70, eyes: 0.4 } : undefined;
  for (const heading of HEADINGS) {
    const angle = { heading, tilt: -40, height: -500 };
    const { eye } = poseOf({ ...SETUP, name, angle, subject, parties: [on(0, 0), on(600, 50)] }, groundAt);
    expect(eye.height).toBeGreaterThan(groundAt(eye));
  }
});

it.each([
  ['across a ridge, on a desk', on(630, 100), [800, 500]],
  ['across a ridge, on a phone', on(630, 100), [390, 700]],
  ['at arm’s length', on(0, 1), [800, 500]],
  ['far overhead', { east: 50, north: 50, height: 2000 }, [800, 500]],
] as const)('holds both people of an incident %s', (_, victim, [width, height]) => {
  const parties = [on(0, 0), victim];
  const lens = lensFor({ ...SETUP, name: 'incident', parties, size: [width, height] });
  for (const party of parties) {
    const [x, y] = lens.pixelOf(party.east, party.north, party.height);
    expect(Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5))).toBeLessThan(0.47);
  }
});

it('finds the ground that a pixel shows, and none in the sky', () => {
  const lens = lensFor(SETUP);
  const { east, north, height } = on(60, 120);
  const found = lens.groundAt(lens.pixelOf(east, north, height - 1), land) as Place;
  expect(Math.hypot(found.east - east, found.north - north)).toBeLessThan(1);
  expect(lens.groundAt([400, 0], land)).toBeUndefined();
});

it('sees along the valley and not over its ridge, and puts what is behind it off the screen', () => {
  const lens = lensFor(SETUP);
  expect([lens.sees(on(0, 900), land), lens.sees(on(630, 900), land)]).toEqual([true, false]);
  const [x, y] = lens.pixelOf(0, -2000, 0);
  expect(Math.hypot(x - 400, y - 250)).toBeGreaterThan(1000);
});

it('falls back to the orbit when a camera has nobody to show', () => {
  const named = (camera: string | undefined, incident?: string) =>
    cameraNamed({ ...DEFAULT_DISPLAY, camera, incident }, false);
  expect([named('eyes'), named('incident'), named('nonsense'), named('orbit', '1-2')]).toEqual(Array(4).fill('orbit'));
  expect(named(undefined, '1-2')).toBe('incident');
});

it('reads the angle that it wrote into a link, and no nonsense', () => {
  expect(parseAngle(angleKey({ heading: -30.04, tilt: -5, height: 812 }))).toEqual({
    heading: 330,
    tilt: -5,
    height: 812,
  });
  for (const key of [undefined, '12', 'a_b', '1e99_3']) expect(parseAngle(key)).toBeUndefined();
});
