import { expect, it } from 'vitest';
import { Chunk } from '../recording/Chunk';
import { completeManifest } from '../recording/contents';
import { blockOf, type Row, rosterOf, sceneOf, tickOf, unit, vehicle } from '../testing/missions';
import { BlockCache } from './BlockCache';
import { buildScene } from './scene';
import { Tracks } from './Tracks';

const roster = rosterOf([unit(1), unit(2, { faction: 'USSR' }), vehicle(3), vehicle(4, 'plane')]);

function halfWay(id: number, from: Row, to?: Row) {
  return buildScene(roster, 500, tickOf(0, { [id]: from }), tickOf(1, to ? { [id]: to } : {})).actors.get(id);
}

it('moves evenly between ticks, even of different chunks', () => {
  expect(halfWay(1, { east: 10, north: 20 }, { east: 13, north: 24 })).toMatchObject({
    east: 11.5,
    north: 22,
    speed: 5,
  });
});

it('turns the short way round', () => {
  expect(halfWay(1, { bearing: 350 }, { bearing: 20 })?.bearing).toBe(5);
});

it.each([
  ['a soldier', 1, 60, 0],
  ['a car', 3, 60, 30],
  ['a car', 3, 300, 0],
  ['a plane', 4, 300, 150],
])('slides %s (%i) over %i m in a second only if it could travel that', (_, id, metres, expected) => {
  expect(halfWay(id, { east: 0 }, { east: metres })?.east).toBe(expected);
});

it('leaves a body where it lies until it respawns', () => {
  expect(halfWay(1, { life: 'dead' }, { east: 5 })).toMatchObject({ east: 0, life: 'dead' });
});

it('keeps an entity until the tick at which it is gone', () => {
  expect(halfWay(1, { east: 7 })?.east).toBe(7);
});

it('gives a vehicle the side of its living crew', () => {
  const { actors } = sceneOf(roster, 0, { 1: { life: 'dead' }, 2: {}, 3: { crew: [1, 2, 99] }, 4: {} });
  expect([actors.get(3)?.faction.side, actors.get(4)?.faction.key]).toEqual(['EAST', '']);
  expect(actors.get(2)?.vehicle).toBe(actors.get(3));
});

const NOWHERE = { up: 0 };

it('does not slide towards a row that has no position', () => {
  expect(halfWay(1, { east: 4 }, NOWHERE)?.east).toBe(4);
});

it('keeps whoever has no position where they were last seen, even chunks ago, or else off the map', async () => {
  const ticks = [{ east: 70 }, NOWHERE, NOWHERE].map((row, frame) => tickOf(frame, { 1: row, 2: NOWHERE }));
  const blocks = ticks.map((_, frame) => blockOf(`${frame}`, frame));
  const cache = new BlockCache<Chunk>(
    async (entry) => ticks[Number(entry)].chunk,
    100,
    () => {},
  );
  await Promise.all(blocks.map((block) => cache.load(block)));
  const tracks = new Tracks(completeManifest({ format: 'hotwash-recording', blocks: { tracks: blocks } }), cache);
  const { actors } = buildScene(roster, 2000, ticks[2], undefined, { lastSeen: (id) => tracks.lastSeen(id, ticks[2]) });
  expect([...actors.values()]).toMatchObject([{ identity: { id: 1 }, east: 70, lost: true }]);
});

/** A plane's places at ticks five seconds apart, and where it is between the second and the third. */
function flown(places: [east: number, north: number][], share: number) {
  const times = places.map((_, tick) => 5000 * tick);
  const chunk = new Chunk([...places.keys()], times, [{ id: 4, firstTick: 0, lastTick: 3, rowOffset: 0 }], 4);
  chunk.east.set(places.map(([east]) => 100 * east));
  chunk.north.set(places.map(([, north]) => 100 * north));
  chunk.status.fill(1);
  const [from, to] = [1, 2].map((index) => ({ chunk, index, ms: times[index] }));
  const { east = 0, north = 0 } = buildScene(roster, 5000 + 5000 * share, from, to).actors.get(4) ?? {};
  return { east, north };
}

it('keeps a turning plane near its circle between distant ticks, and passes through each', () => {
  const circle = [0, 1, 2, 3].map((tick): [number, number] => [
    1000 * Math.sin(tick * 0.8),
    1000 * Math.cos(tick * 0.8),
  ]);
  const { east, north } = flown(circle, 0.5);
  // A straight line would come within 921 m of the middle.
  expect(Math.hypot(east, north)).toBeGreaterThan(985);
  expect(flown(circle, 0).east).toBeCloseTo(circle[1][0], 1);
  expect(flown(circle, 1).east).toBeCloseTo(circle[2][0], 1);
});

it('takes no curve from a teleport', () => {
  const places = [9000, 100, 600, 1100].map((east, tick): [number, number] => [east, tick === 0 ? 9000 : 100]);
  expect(flown(places, 0.5)).toEqual({ east: 350, north: 100 });
});
