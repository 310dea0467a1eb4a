import { expect, it } from 'vitest';
import { casting, rosterOf, sceneOf, unit } from '../testing/missions';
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

it('goes by the verdicts for who is one person, and for their side', () => {
  const entities = [unit(1, playedBy(2)), unit(2, playedBy(2), { frame: 5, faction: 'UNKNOWN' })];
  const roster = rosterOf(entities, NAMES, { entities: [casting(1, { person: 0 }), casting(2, { person: 1 })] });
  expect(rows(roster, sceneOf(roster, 9, { 1: {}, 2: { life: 'dead' } }))).toEqual(['Baker 1 alive', 'Baker 2 dead']);
  expect(roster.factions.map(({ key }) => key)).toEqual(['US']);
});

it('leaves those who are nobody out of the forces, and off the map unless they have a body', () => {
  const kinds = ['spectator', 'droneCrew', 'emptySlot', 'abandoned', undefined] as const;
  const entities = kinds.map((nobody, id) => casting(id, { nobody }));
  const roster = rosterOf(
    entities.map(({ id }) => unit(id)),
    [],
    { entities },
  );
  const scene = sceneOf(roster, 0, { 0: {}, 1: {}, 2: {}, 3: {}, 4: {} });
  expect(rows(roster, scene)).toEqual(['Unit 4 4 alive']);
  expect([...scene.actors.keys()]).toEqual([2, 3, 4]);
});

it('finds the same player by a key from before the verdicts', () => {
  // Able waits in a lobby's body. The engine gives Baker another name for a frame.
  const entities = [unit(1, playedBy(0)), unit(2, playedBy(0, 5), playedBy(3, 20), playedBy(2, 21))];
  const keys = rosterOf(entities, NAMES).subjects.map(({ key }) => key);
  const roster = rosterOf(entities, NAMES, {
    entities: [
      casting(1, { nobody: 'spectator' }),
      casting(2, { frame: 5, person: 0 }, { frame: 20, profile: 2, person: 1 }),
    ],
  });
  expect(keys).toEqual(['1', '2.1', '2.2']);
  expect(keys.map((key) => roster.subject(key)?.identities[0])).toMatchObject([
    { id: 2, name: 'Able' },
    { name: 'Baker' },
    { name: 'Baker' },
  ]);
});

it('names and colours a faction as its force', () => {
  const forces = [{ side: 'WEST' as const, name: 'Coalition', colour: '#112233', factions: ['US', 'UK'] }];
  const { faction, ownFaction } = rosterOf([], [], { forces });
  expect(faction('UK')).toBe(faction('US'));
  expect([faction('UK'), ownFaction('UK')]).toMatchObject([{ name: 'Coalition', colour: '#112233' }, { name: 'UK' }]);
});

it('parts a role from the unit after its @', () => {
  expect(rosterOf([unit(1, { role: 'Medic @Alpha 1-1' })]).identity(1, 0)).toMatchObject({
    role: 'Medic',
    unit: 'Alpha 1-1',
  });
});
