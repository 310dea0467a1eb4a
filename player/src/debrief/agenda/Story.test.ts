import { expect, it } from 'vitest';
import type { AgendaItem, Chapter, Finding, Movement, Phase } from '../types';
import { Story } from './Story';

const part = <T>(id: string, startSeconds: number, endSeconds: number, rest: Partial<T>) =>
  ({ id, startSeconds, endSeconds, ...rest }) as T;
const item = (id: string, start: number, rank: number, highlight = true) =>
  part<AgendaItem>(id, start, start + 50, { kind: 'engagement', rank, highlight });

const DEBRIEF = {
  phases: [
    part<Phase>('waiting', 0, 100, { kind: 'waiting', agenda: [], movements: [] }),
    part<Phase>('approach', 100, 400, { kind: 'approach', agenda: [0], movements: [0, 1] }),
    part<Phase>('assault', 400, 900, { kind: 'fighting', agenda: [1, 2, 3, 4], movements: [] }),
  ],
  movements: [part<Movement>('drop', 110, 300, { units: 80 }), part<Movement>('patrol', 350, 390, { units: 6 })],
  agenda: [
    item('contact', 320, 4),
    item('third', 400, 3),
    item('second', 500, 2),
    item('minor', 600, 5, false),
    item('first', 700, 1),
  ],
  findings: [part<Finding>('alone', 500, 600, { kind: 'isolatedSquad' })],
};
const story = new Story(DEBRIEF);
const chapter = (id: string) => story.find(id) ?? expect.fail(id);

it('tells the highlights in order: each phase, then its big movements and its best fights', () => {
  expect(story.highlights.map(({ id }) => id)).toEqual(['approach', 'drop', 'contact', 'assault', 'second', 'first']);
});

it('steps along the phases and findings, and from within a phase along its parts', () => {
  const walk = (from: Chapter | undefined, direction: 1 | -1): string[] =>
    from ? [from.id, ...walk(story.next(from, direction), direction)] : [];
  expect(walk(chapter('waiting'), 1)).toEqual(['waiting', 'approach', 'assault', 'alone']);
  expect(walk(chapter('drop'), 1)).toEqual(['drop', 'contact', 'patrol', 'assault', 'alone']);
  expect(walk(chapter('contact'), -1)).toEqual(['contact', 'drop', 'approach', 'waiting']);
});

it('finds the reader’s chapter in a newer debrief that cuts the phases elsewhere', () => {
  const phases = DEBRIEF.phases.with(2, { ...DEBRIEF.phases[2], id: 'longer', startSeconds: 380, endSeconds: 1500 });
  const newer = new Story({ ...DEBRIEF, phases, findings: [] });
  expect(['assault', 'drop', 'alone'].map((id) => newer.heirOf(chapter(id))?.id)).toEqual([
    'longer',
    'drop',
    undefined,
  ]);
});
