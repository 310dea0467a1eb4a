import { expect, it } from 'vitest';
import { type Row, rosterOf, sceneOf, tickOf, unit, vehicle } from '../testing/missions';
import { buildScene } from './scene';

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
