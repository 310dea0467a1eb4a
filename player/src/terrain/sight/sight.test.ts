import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { landscapeOf } from '../../testing/landscapes';
import { Landscape } from './Landscape';
import { fromRuns } from './Lookout';
import { type Eye, look, STANDING } from './line';
import { HIDDEN, SEEN, UNSURE, viewshed } from './viewshed';

vi.mock('../../site/navigation', () => ({}));

/** The server's tests read the same file. */
const shared = JSON.parse(readFileSync('../server/src/test/resources/sight-lines.json', 'utf8'));
const COVER = { west: 0, south: 0, step: 4, columns: 81, rows: 81, block: 256, buildings: true, woods: true };

function sharedGround(stretch: number): { land: Landscape; eyes: Eye[] } {
  const land = landscapeOf(
    { step: 10 * stretch, points: 33, seaLevel: shared.seaLevel, cover: stretch === 1 ? COVER : undefined },
    (column, row) => ((shared.heights[row][column] ?? Number.NaN) * stretch) / 10,
    8,
  );
  land.add({ layer: 'cover', x: 0, y: 0, values: fromRuns(shared.cover) });
  const eyes = shared.eyes.map(([east, north, above]: number[]) => ({
    east: east * stretch,
    north: north * stretch,
    above,
  }));
  return { land, eyes };
}

/** The share of a viewshed's cells that are as `expected` says of their middles. */
function agreement(land: Landscape, eye: Eye, radius: number, expected: (target: Eye) => number): number {
  const { side, cellMetres, cells } = viewshed(land, eye, radius);
  const agrees = [...cells].flatMap((cell, at) => {
    const [east, north] = [(at % side) - (side - 1) / 2, (side - 1) / 2 - Math.floor(at / side)].map(
      (n) => n * cellMetres,
    );
    const target = { east: eye.east + east, north: eye.north + north, above: STANDING };
    const isShown =
      Math.hypot(east, north) < radius - cellMetres && !Number.isNaN(land.surface(target.east, target.north));
    return isShown ? [cell === expected(target)] : [];
  });
  return agrees.filter(Boolean).length / agrees.length;
}

it.each([
  ['fine', 1],
  ['coarse', 10],
])('sees what the server sees on %s ground', (ground, stretch) => {
  const { land, eyes } = sharedGround(stretch);
  const signs = { seen: '.', unsure: '?', hidden: '#' };
  expect(eyes.map((from) => eyes.map((to) => signs[look(land, from, to).sight]).join(''))).toEqual(shared[ground]);
});

it.each([1, 10])('shades as single lines answer, on ground stretched %i times', (stretch) => {
  const { land, eyes } = sharedGround(stretch);
  const values = { seen: SEEN, unsure: UNSURE, hidden: HIDDEN };
  for (const eye of [eyes[0], eyes[1], eyes[27]])
    expect(agreement(land, eye, stretch > 1 ? 600 : 200, (to) => values[look(land, eye, to).sight])).toBeGreaterThan(
      0.95,
    );
});

it('agrees with marching along every line over the hills themselves', () => {
  const hills = (east: number, north: number) =>
    9 * Math.sin(east / 47 + north / 90) + 6 * Math.cos(north / 31 - east / 120);
  const land = landscapeOf({ step: 4, points: 151, doubtByMetre: 0 }, (column, row) => hills(4 * column, 4 * row));
  const eye = { east: 301, north: 283, above: 8 };
  const counts = { [SEEN]: 0, [HIDDEN]: 0 };
  const share = agreement(land, eye, 240, ({ east, north }) => {
    const [from, to] = [hills(eye.east, eye.north) + eye.above, hills(east, north) + STANDING];
    let sight: keyof typeof counts = SEEN;
    for (let part = 0.005; part < 1; part += 0.005)
      if (
        hills(eye.east + (east - eye.east) * part, eye.north + (north - eye.north) * part) >
        from + (to - from) * part
      )
        sight = HIDDEN;
    counts[sight]++;
    return sight;
  });
  expect(share).toBeGreaterThan(0.99);
  expect(Math.min(counts[SEEN], counts[HIDDEN])).toBeGreaterThan(2000);
});

it('names the blocks that a line lacks, and cannot tell without them', () => {
  const land = new Landscape({ heights: { west: 0, south: 0, step: 10, columns: 30, rows: 30, block: 10 } });
  expect(look(land, { east: 5, north: 5, above: 2 }, { east: 205, north: 115, above: 2 }).sight).toBe('unsure');
  expect(land.takeLacking()).toEqual([
    { layer: 'heights', x: 0, y: 0 },
    { layer: 'heights', x: 2, y: 1 },
  ]);
  expect(land.takeLacking()).toEqual([]);
});
