import { expect, it } from 'vitest';
import { casting, lossOf, rosterOf, unit } from '../testing/missions';
import { NO_SCORE, scoresAt } from './scores';

// Able has the bodies 1 and 2, and leaves the second to the AI in frame 10.
const roster = rosterOf([unit(1), unit(2, {}, { frame: 10 }), unit(3, { faction: 'USSR' })], [], {
  entities: [casting(1, { person: 0 }), casting(2, { person: 0 }, { frame: 10, profile: 1 })],
});
const losses = [
  lossOf(1, 3, 'enemy', 1, { notes: ['beforeStart'] }),
  lossOf(2, 3, 'enemy', 1, { debit: 'deaths', credit: 'kills' }),
  lossOf(3, 1, 'self', undefined, { debit: 'deaths' }),
  lossOf(4, 3, 'friendly', 2, { debit: 'deaths', credit: 'teamKills' }),
  lossOf(11, 2, 'enemy', 3, { debit: 'deaths', credit: 'kills' }),
];
const able = roster.subject('1') ?? expect.fail();

it('counts only the figures that the verdicts name, across lives and up to the moment', () => {
  expect(scoresAt(losses, roster, 2000).people.get(able)).toEqual({ ...NO_SCORE, kills: 1 });
  expect(scoresAt(losses, roster, 4000).people.get(able)).toEqual({ ...NO_SCORE, kills: 1, teamKills: 1, deaths: 1 });
});

it('counts the death of a body that has passed to the AI for the side alone', () => {
  const { people, sides } = scoresAt(losses, roster, Infinity);
  expect([people.get(able)?.deaths, sides.get(roster.faction('US'))?.deaths]).toEqual([1, 2]);
});
