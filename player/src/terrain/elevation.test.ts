import { expect, it } from 'vitest';
import type { Actor } from '../mission/scene';
import { elevationOf } from './elevation';

const actor = (role: string, up: number, speed = 0) =>
  ({ identity: { role }, east: 0, north: 0, up, speed, climb: 0, stance: 'unknown' }) as Actor;
const land = (step: number) => ({ bed: 300, surface: 300, step });
const SEA = { bed: -40, surface: 0, step: 4 };

it.each([
  ['a man whom a coarse survey buries', actor('rifleman', 280), 'sea', land(100), 0],
  ['a man on a ridge that a coarse survey cuts off', actor('rifleman', 325), 'sea', land(100), 0],
  ['a man on a roof, on a fine survey', actor('rifleman', 306), 'sea', land(4), 6],
  ['a man in freefall', actor('rifleman', 995), 'sea', land(100), 695],
  ['a lorry between two frames in a dip', actor('truck', 306, 15), 'sea', land(4), 0],
  ['a parked helicopter', actor('heli', 320), 'sea', land(100), 0],
  ['a helicopter that flies low', actor('heli', 320, 50), 'sea', land(100), 20],
  ['a passenger', { ...actor('rifleman', 0), vehicle: actor('heli', 400, 50) }, 'sea', land(4), 100],
  ['a height above the ground', actor('heli', 40), 'ground', land(100), 40],
  ['a man on a deck, measured from the bed', actor('rifleman', 50), 'ground', SEA, 10],
  ['a jet over a valley between two frames', actor('plane', 200, 200), 'ground', { ...land(100), bedOfLeg: 450 }, 350],
  ['a lorry in that valley', actor('truck', 0, 20), 'ground', { ...land(100), bedOfLeg: 450 }, 0],
  ['a boat', actor('sea', 45), 'ground', SEA, 0],
  ['a man without a height', actor('rifleman', 0), 'none', land(4), 0],
] as const)('places %s', (_, who, datum, footing, aboveGround) => {
  expect(elevationOf(who, datum, footing)).toEqual({ aboveGround, aboveSea: footing.surface + aboveGround });
});

it('leaves out what is unknown', () => {
  expect(elevationOf(actor('heli', 0), 'none', land(4))).toEqual({});
  expect(elevationOf(actor('heli', 500), 'sea', undefined)).toEqual({ aboveSea: 500 });
  expect(elevationOf(actor('heli', 500), 'ground', undefined)).toEqual({ aboveGround: 500 });
});

it('lands without a jump', () => {
  const heights = Array.from({ length: 100 }, (_, up) => elevationOf(actor('parachute', 300 + up), 'sea', land(100)));
  const steps = heights.slice(1).map(({ aboveGround = 0 }, index) => aboveGround - (heights[index].aboveGround ?? 0));
  expect(Math.min(...steps)).toBe(0);
  expect(Math.max(...steps)).toBeLessThan(3);
});
