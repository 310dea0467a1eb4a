import { expect, it } from 'vitest';
import { joinFacts } from '../messages/format';
import type { MissionEvent } from '../recording/types';
import type { Loss } from '../recording/verdicts';
import { lossOf, rosterOf, unit, vehicle } from '../testing/missions';
import { activity } from './activity';
import { formatElapsed, gameTime, realTime } from './clocks';
import { buildLog, type Category, filterLog, textOf } from './log';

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

it('lists kills in the game’s words where there are no verdicts, and calls none a team kill', () => {
  expect(log.slice(0, 4).map((entry) => [entry.category, textOf(entry), entry.detail])).toEqual([
    ['kill', 'Able killed Boris', 'M0 · 150 m'],
    ['kill', 'Able killed Unit 3', 'M1 · 150 m'],
    ['kill', 'Able was killed', 'M2'],
    ['kill', 'Able destroyed Vehicle 5', 'M3 · 150 m'],
  ]);
});

it.each<[Loss, Category, string]>([
  [lossOf(1, 3, 'enemy', 1, { weapon: 'M4', range: 20_000 }), 'kill', 'Able killed Unit 3 · M4 · 200 m'],
  [lossOf(1, 4, 'friendly', 1), 'teamKill', 'Able killed Boris · Team kill'],
  [lossOf(1, 5, 'friendly', 1), 'otherLoss', 'Able destroyed Vehicle 5 · Friendly fire'],
  [lossOf(1, 4, 'civilian', 1), 'civilianKill', 'Able killed Boris · Civilian'],
  [lossOf(1, 4, 'mishap', 1), 'otherLoss', 'Able ran into Boris · Accident'],
  [lossOf(1, 5, 'mishap'), 'otherLoss', 'Vehicle 5 was destroyed · Accident'],
  [lossOf(1, 1, 'self', 2, { weapon: 'M67' }), 'otherLoss', 'Able died · Self-inflicted · M67'],
  [lossOf(1, 1, 'unknown'), 'otherLoss', 'Able died · Cause unknown'],
  [lossOf(1, 1, 'none'), 'noLoss', 'Able was reported lost · No loss'],
  [lossOf(1, 4, 'enemy', 1, { notes: ['trimmed'] }), 'kill', 'Able killed Boris · Not counted: trimmed'],
])('words verdict %# in place of the game’s reports', (loss, category, words) => {
  expect(
    buildLog(kills, roster, [loss]).map((entry) => [
      entry.category,
      joinFacts(textOf(entry), entry.label, entry.detail),
    ]),
  ).toEqual([[category, words]]);
});

it.each<[string, unknown[], string[]]>([
  ['mission_message', ['The defence won!'], ['The defence won!']],
  ['admin-menu', ['The mission was ended'], ['The mission was ended · Admin’s action']],
  ['bridgeBlown', ['[Alpha] blew the bridge'], ['[Alpha] blew the bridge']],
  ['mine_exp', [7, [100, 200]], ['A mine exploded']],
  ['terminalHackStarted', [['Able', '#fff', '#000', 1]], ['A terminal hack began · Able']],
  ['mission_info', [[0, [22, 0, -1]]], []],
  ['respawnTickets', ['[-1,-1,-1,-1]'], []],
  ['counterInit', ['["WEST","EAST"]'], []],
  ['counterSet', [[3, 4]], []],
  ['weather', [{ rain: 1 }], []],
])('words or hides the raw event %s', (name, values, words) => {
  const entries = buildLog([{ type: 'other', frame: 0, ms: 0, name, values }], roster);
  expect(entries.map((entry) => joinFacts(textOf(entry), entry.detail))).toEqual(words);
});

it('lists no capture of an objective that was held already, or was removed', () => {
  const events = [{}, { held: true }, { removed: true }].map(
    (state): MissionEvent => ({ type: 'objective', frame: 0, ms: 0, name: 'Mill', ...state }),
  );
  expect(buildLog(events, roster).map(textOf)).toEqual(['Mill captured']);
});

it('words relations and phases', () => {
  const events: MissionEvent[] = [
    { type: 'relation', frame: 0, ms: 0, faction: 'WEST', other: 'FIA', allied: true },
    { type: 'phase', frame: 0, ms: 0, name: 'game' },
    { type: 'phase', frame: 0, ms: 0, name: 'slot_selection' },
  ];
  expect(buildLog(events, roster).map(textOf)).toEqual(['BLUFOR and FIA are allied', 'The game began']);
});

it('searches for every word, in any case and order', () => {
  expect(filterLog(log, new Set(['kill']), 'm4  BORIS').map((entry) => entry.ms)).toEqual([4]);
  expect(filterLog(log, new Set(['teamKill']), '')).toEqual([]);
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
  expect(realTime({ startedAt: '2024-05-01T18:00:00Z' }, 1000)?.toISOString()).toBe('2024-05-01T18:00:01.000Z');
  expect(realTime({ startedAt: '2024-05-01T18:00:00Z', dateOnly: true }, 1000)).toBeUndefined();
  expect([59_999, 245_000, 3_845_000].map(formatElapsed)).toEqual(['0:59', '4:05', '1:04:05']);
});

const lines = (events: object[], losses?: Loss[]) =>
  buildLog(
    events.map((event) => ({ frame: 0, ms: 0, ...event }) as MissionEvent),
    roster,
    losses,
  ).map((entry) => joinFacts(textOf(entry), entry.detail));

it('words treatments, a Game Master and an outcome, and shows a word that it does not know as it is', () => {
  expect(
    lines([
      { type: 'treated', patient: 4, medic: 1, kind: 'drug', item: 'Morphine' },
      { type: 'treated', patient: 4, medic: 4, kind: 'cpr' },
      { type: 'treated', patient: 4, kind: 'constructor' },
      { type: 'gameMaster', name: 0, action: 'healed', target: 4 },
      { type: 'outcome', reason: 'timeLimit' },
    ]),
  ).toEqual([
    'Able treated Boris · Drug · Morphine',
    'Boris treated themselves · CPR',
    'Boris was treated · constructor',
    'Healed · Boris · Game Master · Able',
    'The mission ended · Time limit',
  ]);
});

it('lists a state once, however often it is sent', () => {
  const task = { type: 'task', id: '1', title: 'Dig in', factions: ['US'] };
  const tickets = { type: 'counter', name: 'tickets', value: 9 };
  const mill = { type: 'objective', id: 'm', name: 'Mill' };
  const states = [{ ...task, state: 'open' }, tickets, { ...mill, contested: true }];
  expect(
    lines([...states, ...states, { ...task, state: 'failed' }, { ...mill, held: true }, { ...mill, held: true }]),
  ).toEqual(['Dig in · Open · US', 'Tickets: 9', 'Mill contested', 'Dig in · Failed · US', 'Mill held']);
});

it('gives a death the part that its own blow struck, and not that of an earlier hit', () => {
  const hit = { type: 'hit', victim: 4, attacker: 1, part: 'leg', ms: 1000 };
  const death = (more: Partial<Loss>) => lines([hit], [lossOf(60, 4, 'enemy', 1, more)]);
  expect(death({ blowMs: 1000 })).toEqual(['Able hit Boris · Leg', 'Able killed Boris · Leg']);
  expect(death({})[1]).toBe('Able killed Boris');
});

it('gives what OCAP2’s mod adds: a mount, a magazine, a capturer and the place of a hack', () => {
  const at = { frame: 0, ms: 0 };
  const attack = { ...at, victim: 4, attacker: 1, weapon: 'M2', mount: 'Hunter', magazine: 'Belt' };
  const events: MissionEvent[] = [
    { ...attack, type: 'hit' },
    { ...attack, type: 'killed' },
    { ...at, type: 'objective', kind: 'flag', capturer: 'Able' },
    { ...at, type: 'other', name: 'terminalHackStarted', values: [['Able', '', '', 1, [5, 6, 0], 60]] },
  ];
  const loss: Loss = { ...at, victim: { entity: 4, frame: 0 }, cause: 'enemy', weapon: 'M2' };

  expect(buildLog(events, roster, [loss]).map(({ detail, position }) => [detail, position])).toEqual([
    ['Hunter · M2 · Belt', undefined],
    ['Able', undefined],
    ['Able', [500, 600, 0]],
    ['Hunter · M2 · Belt', undefined],
  ]);
});
