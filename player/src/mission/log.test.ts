import { expect, it } from 'vitest';
import type { MissionEvent } from '../recording/types';
import { rosterOf, unit, vehicle } from '../testing/missions';
import { activity } from './activity';
import { formatElapsed, gameTime } from './clocks';
import { buildLog, filterLog, textOf } from './log';
import type { Subject } from './Roster';
import { scoresAt } from './scores';

const able = { name: 0, player: true };
const roster = rosterOf(
  [unit(1, able), unit(2, able), unit(3), unit(4, { name: 1, faction: 'USSR' }), vehicle(5)],
  [{ name: 'Able' }, { name: 'Boris' }],
);
const kills = [
  [1, 4],
  [1, 3],
  [1, 1],
  [2, 5],
  [2, 4],
].map(
  ([attacker, victim], ms): MissionEvent => ({
    type: 'killed',
    frame: 0,
    ms,
    attacker,
    victim,
    weapon: `M${ms}`,
    distance: 15_040,
  }),
);
const log = buildLog(kills, roster);

it('tells kills from team kills, suicides and destroyed vehicles', () => {
  expect(log.slice(0, 4).map((entry) => [entry.category, textOf(entry), entry.detail])).toEqual([
    ['kill', 'Able killed Boris', 'M0 · 150 m'],
    ['teamKill', 'Able killed Unit 3', 'M1 · 150 m'],
    ['kill', 'Able was killed', 'M2'],
    ['kill', 'Able destroyed Vehicle 5', 'M3 · 150 m'],
  ]);
});

it('scores a player across lives, up to the moment', () => {
  const score = (ms: number) => scoresAt(log, ms).get(roster.subject('1') as Subject);
  expect(score(0)).toEqual({ kills: 1, teamKills: 0, vehicleKills: 0, deaths: 0 });
  expect(score(4)).toEqual({ kills: 2, teamKills: 1, vehicleKills: 1, deaths: 1 });
});

it('searches for every word, in any case and order', () => {
  expect(filterLog(log, new Set(['kill']), 'm4  BORIS').map((entry) => entry.ms)).toEqual([4]);
  expect(filterLog(log, new Set(['teamKill']), '').map((entry) => entry.ms)).toEqual([1]);
});

it('ignores an event of a type that it does not know', () => {
  expect(buildLog([{ type: 'eclipse', frame: 0, ms: 0 } as unknown as MissionEvent], roster)).toEqual([]);
});

it('charts only what lies within the recording', () => {
  const gunfire = [
    { ms: 100, shots: 1 },
    { ms: 400, shots: 4 },
    { ms: 401, shots: 99 },
  ];
  expect(activity({ fromMs: 100, toMs: 400 }, 3, gunfire, kills)).toEqual([0.5, 0, 1]);
});

it('runs the clocks', () => {
  const reading = { type: 'clock', frame: 0, ms: 1000, date: '1989-06-01T23:59:00', multiplier: 12 } as const;
  expect(gameTime([reading], 11_000)?.toISOString()).toBe('1989-06-02T00:01:00.000Z');
  expect([59_999, 245_000, 3_845_000].map(formatElapsed)).toEqual(['0:59', '4:05', '1:04:05']);
});
