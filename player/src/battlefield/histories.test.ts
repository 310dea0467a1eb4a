import { expect, it } from 'vitest';
import type { ObjectiveEvent, ProjectileEvent } from '../recording/types';
import { ObjectiveHistory } from './ObjectiveHistory';
import { ProjectileHistory } from './ProjectileHistory';

function objective(second: number, more: Partial<ObjectiveEvent>): ObjectiveEvent {
  return { type: 'objective', frame: second, ms: second * 1000, name: 'Relay', position: [100, 100, 0], ...more };
}

/** Each point is the seconds before the event, and metres east. */
function news(second: number, state: string, ...points: [number, number][]): ProjectileEvent {
  const path = points.map(([before, east]): ProjectileEvent['path'][0] => [before * 1000, east * 100, 0, 0]);
  return { type: 'projectile', frame: second, ms: second * 1000, id: '1', state, path };
}

function eastsAt(events: ProjectileEvent[], ...seconds: number[]) {
  const history = new ProjectileHistory(events);
  return seconds.map((second) => history.at(second * 1000).find(({ place }) => place)?.place?.east);
}

it('knows who holds and who attacks each objective, in any order of asking', () => {
  const history = new ObjectiveHistory([
    objective(1, { id: 'a', faction: 'USSR', held: true }),
    objective(1, { id: 'b', held: true }),
    objective(10, { id: 'a', faction: 'US', contested: true, holder: 'USSR' }),
    objective(200, { id: 'a', faction: 'US' }),
    objective(300, { id: 'b', removed: true }),
  ]);
  const at = (second: number) => history.at(second * 1000).map(({ holder, attacker = '' }) => `${holder}<${attacker}`);
  expect([300, 199, 0, 200, 5].map(at)).toEqual([['US<'], ['USSR<US', '<'], [], ['US<', '<'], ['USSR<', '<']]);
});

it('lets an older source’s attack lapse, and draws no objective whose place is unknown', () => {
  const history = new ObjectiveHistory([
    objective(0, { name: 'Lost', faction: 'EAST', position: [0, 0, 0] }),
    objective(1, { faction: 'EAST' }),
    objective(10, { faction: 'WEST', contested: true, position: undefined }),
  ]);
  expect(history.at(20_000)).toMatchObject([{ holder: 'EAST', attacker: 'WEST', place: { east: 1 } }]);
  expect(history.at(70_000)).toMatchObject([{ holder: 'EAST', attacker: undefined }]);
});

it('flies along a path that came in pieces, and leaves only a brief trail', () => {
  const events = [news(11, 'flying', [1, 0], [0, 10]), news(13, 'exploded', [1, 30], [0, 40])];
  expect(eastsAt(events, 12.5, 9.9, 10.5, 11.5, 13)).toEqual([35, undefined, 5, 20, undefined]);
  const history = new ProjectileHistory(events);
  expect([14_000, 14_500].map((ms) => history.at(ms).length)).toEqual([1, 0]);
});

it('leaves what rests where it lies until it is gone, and live for as long as nothing more is known', () => {
  const thrown = news(12, 'resting', [2, 0], [0, 20]);
  expect(eastsAt([thrown], 11, 9999)).toEqual([10, 20]);
  expect(eastsAt([thrown, news(40, 'resting', [0, 20]), news(70, 'gone', [58, 20])], 69, 70)).toEqual([20, undefined]);
  expect(eastsAt([thrown, news(70, 'gone', [0, 25])], 69)).toEqual([20]);
});

it('joins no path to an earlier thing that had its id', () => {
  const events = [news(2, 'exploded', [1, 0], [0, 10]), news(52, 'exploded', [1, 500], [0, 510])];
  expect(eastsAt(events, 30, 51.5)).toEqual([undefined, 505]);
});
