import { expect, it } from 'vitest';
import { timeMarks } from './timeMarks';
import type { Leg, Waypoint } from './types';

const leg = (main: boolean, ...points: Waypoint[]): Leg => ({ travel: 'foot', main, units: 4, points });
const route = [
  leg(true, [10, 0, 0], [300, 580, 0], [900, 580, 0], [1130, 580, 460]),
  leg(false, [0, 9000, 0], [900, 0, 9000]),
];
const timesAt = (metresPerPixel: number) =>
  timeMarks(route, ([, east, north]) => [east / metresPerPixel, north / metresPerPixel]).map(({ from, to }) =>
    from === to ? from : [from, to],
  );

it('marks the ends and the halts of the main body, and whole minutes as far as the zoom has room', () => {
  expect(timesAt(5)).toEqual([10, 1130, [300, 900]]);
  expect(timesAt(1)).toEqual([10, 1130, [300, 900], 60, 120, 180, 240, 960, 1020, 1080]);
});
