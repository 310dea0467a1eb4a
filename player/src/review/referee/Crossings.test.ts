import { expect, test } from 'vitest';
import type { MarkerChange } from '../../recording/types';
import { type Row, rosterOf, sceneOf, unit, vehicle } from '../../testing/missions';
import { Crossings } from './Crossings';
import { markerZones } from './zones';

const roster = rosterOf([unit(1), vehicle(2)]);
/** Turned, so that it reaches 10 m east and west of 100, and 500 m north and south. */
const STRIP: MarkerChange = {
  type: 'marker',
  frame: 0,
  ms: 0,
  id: 'strip',
  shape: 'rectangle',
  position: [10_000, 0, 0],
  width: 50_000,
  height: 1000,
  bearing: 90,
};

/** The frames are five seconds apart. */
function visits(frames: Record<number, Row>[], changes = [STRIP], brokenBefore = -1) {
  const crossings = new Crossings(markerZones(changes)[0], ({ up }) => (up > 30 ? 'overhead' : 'ground'));
  for (const [index, rows] of frames.entries())
    crossings.take(sceneOf(roster, 5 * index, rows), index === brokenBefore);
  return crossings.visits.map(({ began, fromMs, toMs, ended }) => [began, fromMs / 1000, toMs / 1000, ended]);
}

const walk = (...easts: number[]) => easts.map((east) => ({ 1: { east } }));

test('a stay lasts from the first frame inside to the last', () => {
  expect(visits(walk(80, 95, 105, 120))).toEqual([['entered', 5, 10, 'left']]);
});

test('a crossing between two frames is found, and a teleport or a gap is none', () => {
  expect(visits(walk(85, 115))).toEqual([['between', 0, 5, 'left']]);
  expect(visits(walk(85, 900))).toEqual([]);
  expect(visits(walk(85, 115), [STRIP], 1)).toEqual([]);
  expect(visits(walk(900, 100, 900))).toEqual([['teleported', 5, 5, 'teleported']]);
});

test('a crew crosses with its vehicle, at its speed', () => {
  const drive = [1, 200].map((east) => ({ 1: { east: 1 }, 2: { east, crew: [1] } }));
  expect(visits(drive)).toEqual([['between', 0, 5, 'left']]);
});

test('a stay ends at death, and one in the air is apart from one on the ground', () => {
  const frames = [{ up: 300 }, { up: 1 }, { life: 'dead' as const }].map((row) => ({ 1: { east: 100, ...row } }));
  expect(visits(frames)).toEqual([
    ['already', 0, 0, 'landed'],
    ['landed', 5, 5, 'died'],
  ]);
});

test('someone whom a marker passes over has not entered it', () => {
  const moved = (ms: number, east: number): MarkerChange => ({
    type: 'markerMoved',
    id: 'strip',
    frame: ms / 1000,
    ms,
    position: [east * 100, 0, 0],
  });
  expect(visits(walk(200, 200, 200), [STRIP, moved(5000, 200), moved(10_000, 300)])).toEqual([['zone', 5, 5, 'zone']]);
});
