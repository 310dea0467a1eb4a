import { expect, it } from 'vitest';
import { DEFAULT_DISPLAY, showsFaction } from '../../rendering/display';
import { formatLink, parseLink } from '../../replay/link';
import type { Debrief, FigureName, PlayerFigures } from '../types';
import { filterOf } from '../wording';
import { arrange, columnsOf, momentsOf, rowsOf } from './tables';

function player(name: string, figures: Partial<PlayerFigures>): PlayerFigures {
  return { name, key: '', force: 0, role: 'Rifleman', entities: [], moments: {}, ...figures };
}

const casualty = { entity: 7, name: 'Unit 7', vehicle: false, force: 1 } as const;
const debrief: Debrief = {
  startSeconds: 0,
  endSeconds: 100,
  idleSeconds: 0,
  hideKills: false,
  result: '',
  summary: '',
  phases: [],
  movements: [],
  findings: [],
  sides: [
    { name: 'US Army', side: 'WEST', factions: ['US'], colour: '#112233', players: 3, moments: {} },
    { name: 'Rebels', side: 'WEST', factions: ['R'], colour: '#445566', players: 0, moments: {} },
  ],
  squads: [{ name: 'Alpha', force: 0, entities: [], players: [0], moments: {} }],
  players: [
    player('Player 10', { squad: 0, deaths: 0, longestKill: 90, moments: { kills: [0], downs: [0, 1] } }),
    player('Player 9', { deaths: 2 }),
    player('Player 11', { deaths: 1, longestKill: 400 }),
  ],
  weapons: [],
  kills: [{ seconds: 5, cause: 'enemy', victim: casualty, attacker: { vehicle: false, force: 0, squad: 0 } }],
  downs: [
    { startSeconds: 10, endSeconds: 50, unit: casualty, at: [0, 0], outcome: 'recovered' },
    { startSeconds: 60, endSeconds: 260, unit: casualty, at: [0, 0], outcome: 'died' },
  ],
  engagements: [],
  agenda: [],
  charts: { seconds: [], sides: [] },
};
const rows = rowsOf(debrief, 'people');

function order(by: FigureName | undefined, reversed = false, query = ''): number[] {
  return arrange(rows, query, by, reversed).map(({ figures }) => Number(figures.name.slice(7)));
}

it('has a column only where the data has the figure', () => {
  expect(columnsOf(rows)).toEqual(['deaths', 'longestKill']);
});

it('sorts names as people count, and puts a missing figure last in both directions', () => {
  expect(order(undefined)).toEqual([9, 10, 11]);
  expect(order('deaths')).toEqual([9, 11, 10]);
  expect(order('longestKill')).toEqual([11, 10, 9]);
  expect(order('longestKill', true)).toEqual([10, 11, 9]);
});

it('searches names, squads and sides', () => {
  expect(order(undefined, false, 'alpha ARMY')).toEqual([10]);
});

it('tells apart two forces of one side, and shows either alone', () => {
  const [army, rebels] = rowsOf(debrief, 'sides').map(({ faction }) => faction ?? expect.fail());
  expect([army, rebels]).toMatchObject([{ name: 'US Army' }, { name: 'Rebels', colour: '#445566' }]);
  const { display } = parseLink(
    formatLink({ ...parseLink(''), display: { ...DEFAULT_DISPLAY, side: filterOf(debrief, 1) } }),
  );
  expect([army, rebels].map((force) => showsFaction(display, force))).toEqual([false, true]);
  expect([army, rebels].map((force) => showsFaction(parseLink('?side=west').display, force))).toEqual([true, true]);
});

it('names a hidden attacker by their squad', () => {
  expect(momentsOf(debrief, debrief.players[0], 'kills')).toMatchObject([{ by: { name: 'Alpha' }, killed: 7 }]);
});

it('leads from the time to aid only to the downs that ended in aid', () => {
  const details = (column: FigureName) => momentsOf(debrief, debrief.players[0], column).map(({ detail }) => detail);
  expect(details('secondsDown')).toEqual(['Back up after 40 s', 'Died after 3 min']);
  expect(details('secondsToAid')).toEqual(['Back up after 40 s']);
});

it('lists as medics those who treated someone, and leads from their figures to the treatments', () => {
  const medic = { name: 'Doc', vehicle: false, force: 0 };
  const treated: Debrief = {
    ...debrief,
    players: [
      player('Able', { treatments: 0 }),
      player('Doc', { treatments: 1, moments: { treatments: [0], downs: [0] } }),
    ],
    treatments: [{ seconds: 25, medic, patient: casualty, kind: 'bandage' }],
    downs: [{ ...debrief.downs[0], aid: { medic, afterSeconds: 15 } }],
  };
  const [doc, ...others] = rowsOf(treated, 'medics');
  expect([doc.index, others, rowsOf(debrief, 'medics')]).toEqual([0, [], []]);
  expect(momentsOf(treated, doc.figures, 'treatments')).toMatchObject([
    { seconds: 25, by: { name: 'Doc' }, detail: 'Bandage' },
  ]);
  expect(momentsOf(treated, doc.figures, 'downs')[0].detail).toBe('Aid from Doc after 15 s · Back up after 40 s');
});
