import { expect, it } from 'vitest';
import { rosterOf, sceneOf, unit } from '../testing/missions';
import { forcesAt } from './forces';
import type { Roster, Subject } from './Roster';
import { locate, type Scene } from './scene';

const NAMES = [{ name: 'Able', person: 0 }, { name: 'Able II', person: 0 }, { name: 'Baker' }, { name: 'Rifleman' }];
const playedBy = (name: number, frame = 0) => ({ name, frame, player: true });

function rows(roster: Roster, scene: Scene): string[] {
  return forcesAt(roster, scene)
    .flatMap((force) => force.squads.flatMap((squad) => squad.members))
    .map(({ identity, actor }) => `${identity.name} ${identity.id} ${actor?.life ?? 'absent'}`);
}

it('has one row for a player across respawns and a change of name', () => {
  const roster = rosterOf([unit(1, playedBy(0)), unit(2, playedBy(1, 20))], NAMES);
  expect(rows(roster, sceneOf(roster, 10, { 1: { life: 'dead' } }))).toEqual(['Able 1 dead']);
  expect(rows(roster, sceneOf(roster, 15, {}))).toEqual(['Able 1 absent']);
  expect(rows(roster, sceneOf(roster, 20, { 1: { life: 'dead' }, 2: {} }))).toEqual(['Able II 2 alive']);
});

it('goes by name where there is no account, but never merges AI', () => {
  const roster = rosterOf(
    [unit(1, playedBy(2)), unit(2, playedBy(2, 5)), unit(3, { name: 3 }), unit(4, { name: 3 })],
    NAMES,
  );
  expect(rows(roster, sceneOf(roster, 9, { 2: {}, 3: {}, 4: {} }))).toEqual([
    'Baker 2 alive',
    'Rifleman 3 alive',
    'Rifleman 4 alive',
  ]);
});

it('keeps apart two accounts that use one name', () => {
  const names = [0, 1].map((person) => ({ name: 'John', person }));
  expect(rosterOf([unit(1, playedBy(0)), unit(2, playedBy(1))], names).subjects).toHaveLength(2);
});

it('follows a player who reconnects into another slot, and whoever takes theirs', () => {
  const roster = rosterOf(
    [unit(1, playedBy(0), { frame: 10, name: 3 }, playedBy(2, 30)), unit(2, { name: 3 }, playedBy(0, 20))],
    NAMES,
  );
  const bodies = (key: string) =>
    [5, 15, 25, 35].map(
      (frame) => locate(roster.subject(key) as Subject, sceneOf(roster, frame, { 1: {}, 2: {} }))?.actor?.identity.id,
    );
  expect(bodies('1')).toEqual([1, 1, 2, 2]);
  expect(bodies('1.2')).toEqual([undefined, undefined, undefined, 1]);
});

it('does not revive a dead player as the AI whose slot they take later', () => {
  const roster = rosterOf([unit(1, playedBy(0)), unit(2, { name: 3 }, playedBy(0, 20))], NAMES);
  const rowsAt = (frame: number) => rows(roster, sceneOf(roster, frame, { 1: { life: 'dead' }, 2: {} }));
  expect([rowsAt(10), rowsAt(20)]).toEqual([['Able 1 dead', 'Rifleman 2 alive'], ['Able 2 alive']]);
});

it('finds a subject by its own key, and a player by any of their lives', () => {
  const roster = rosterOf([unit(1, playedBy(0), playedBy(2, 9)), unit(2, { name: 3 }, playedBy(1, 20))], NAMES);
  for (const subject of roster.subjects) expect(roster.subject(subject.key)).toBe(subject);
  expect(roster.subject('2')).toBe(roster.subject('1'));
  expect(['', '7', 'x', '1.9'].map((key) => roster.subject(key))).toEqual([undefined, undefined, undefined, undefined]);
});

it('reads an undeclared faction key as a side', () => {
  const { faction } = rosterOf([]);
  expect(['blufor', 'USSR', 'Fia', 'pirates'].map((key) => faction(key).side)).toEqual(['WEST', 'EAST', 'GUER', 'CIV']);
});
