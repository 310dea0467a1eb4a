import { describe, expect, it } from 'vitest';
import { buildLog, isKill } from '../../mission/log';
import type { HitOrKill, Shot } from '../../recording/types';
import { lossOf, type Row, rosterOf, sceneOf, unit, vehicle } from '../../testing/missions';
import { circumstancesOf, directionName, earlierHits } from './circumstances';
import { findIncident, incidentKey, incidentStretch } from './key';

const roster = rosterOf([unit(1), unit(2, { faction: 'USSR' }), unit(3, { faction: 'USSR' }), vehicle(4)]);

function harm(type: HitOrKill['type'], second: number, more: Partial<HitOrKill> = {}): HitOrKill {
  return { type, frame: second, ms: second * 1000, victim: 1, attacker: 2, ...more };
}

function studyOf(rows: Record<number, Row>, more?: Partial<HitOrKill>, shots?: Shot[]) {
  const [kill] = buildLog([harm('killed', 20, more)], roster);
  return circumstancesOf(kill, kill.victim ?? expect.fail(), sceneOf(roster, 20, rows), shots);
}

describe('the circumstancesOf of a kill', () => {
  it('finds where each had the other, and the range', () => {
    const found = studyOf({ 1: { bearing: 350 }, 2: { east: 300, north: 0, bearing: 280 } });
    expect(found).toMatchObject({ metres: 300, victim: { turn: 100 }, attacker: { turn: -10 } });
  });

  it('prefers the range that the game gave', () => {
    expect(studyOf({ 1: {}, 2: { east: 300 } }, { distance: 28_050 }).metres).toBe(280.5);
  });

  it.each<[string, Record<number, Row>]>([
    ['is down', { 1: { life: 'unconscious' }, 2: { east: 50 } }],
    ['is aboard', { 1: {}, 2: { east: 50 }, 4: { crew: [1] } }],
    ['stands on the same spot', { 1: {}, 2: {} }],
    ['has an attacker who has left', { 1: {} }],
  ])('gives no facing to a victim who %s', (_, rows) => expect(studyOf(rows).victim.turn).toBeUndefined());

  it('has no attacker or range where the victim is named as their own killer', () => {
    expect(studyOf({ 1: {} }, { attacker: 1, distance: 0 })).toMatchObject({ attacker: undefined, metres: undefined });
  });

  it('guesses no range or direction where the verdict does not know where the blow came from', () => {
    const [kill] = buildLog([], roster, [lossOf(20, 1, 'enemy', 2, { notes: ['rangeUnknown'] })]);
    const found = circumstancesOf(kill, kill.victim ?? expect.fail(), sceneOf(roster, 20, { 1: {}, 2: { east: 300 } }));
    expect(found).toMatchObject({ metres: undefined, line: undefined, victim: { turn: undefined } });
  });

  it('counts shots only if the recording has them', () => {
    const rows = { 1: {}, 2: { east: 50 } };
    const shots = [2, 2, 3].map((shooter) => ({ shooter, frame: 19, ms: 19_000, weapon: '' }));
    expect(studyOf(rows, {}, shots)).toMatchObject({ victim: { shots: 0 }, attacker: { shots: 2 } });
    expect(studyOf(rows)).toMatchObject({ victim: { shots: undefined } });
  });
});

it.each([
  [-10, 'ahead, at 12 o’clock'],
  [100, 'to the right, at 3 o’clock'],
  [-60, 'to the left, at 10 o’clock'],
  [-180, 'behind, at 6 o’clock'],
])('words a turn of %d degrees', (turn, words) => expect(directionName(turn)).toBe(words));

describe('a unit that dies twice', () => {
  const events = [harm('hit', 5), harm('killed', 10), harm('hit', 10), harm('hit', 30, { victim: 3 })];
  const log = buildLog([...events, harm('hit', 40, { attacker: 3 }), harm('hit', 50), harm('killed', 50)], roster);
  const kills = log.filter(isKill);

  it('has the earlier hits of each life apart, without the one that killed', () => {
    expect(kills.map((kill) => earlierHits(log, kill).map(({ ms }) => ms))).toEqual([[5000], [40_000]]);
  });

  it('is found in a link by the nearest time', () => {
    expect(findIncident(log, incidentKey(1, 49_999))).toBe(kills[1]);
    expect(findIncident(log, incidentKey(1, -5))).toBe(kills[0]);
    expect(findIncident(log, incidentKey(1, 50_000, true))).toMatchObject({ category: 'hit', ms: 50_000 });
    for (const key of [incidentKey(3, 30_000), 'soon', undefined]) expect(findIncident(log, key)).toBeUndefined();
  });
});

it('loops for longer where frames are far apart', () => {
  expect(incidentStretch(60_000, 1)).toEqual({ fromMs: 54_000, toMs: 62_000 });
  expect(incidentStretch(60_000, 10)).toEqual({ fromMs: 40_000, toMs: 75_000 });
});
