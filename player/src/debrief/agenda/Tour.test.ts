import { signal } from '@preact/signals';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Playback } from '../../replay/Playback';
import { speedFor } from '../../replay/pacing';
import type { Chapter } from '../types';
import { showingMs, stretchOf } from './pacing';
import { Tour } from './Tour';

const SPAN = { fromMs: 1000, toMs: 1_001_000 };

function chapter(id: string, startSeconds: number, endSeconds: number): Chapter {
  const rest = { rank: 1, highlight: true, title: id, summary: '', squads: [], kills: [] };
  return { id, type: 'item', kind: 'engagement', startSeconds, endSeconds, ...rest };
}

const CHAPTERS = [chapter('short', 100, 100), chapter('to the end', 500, 1000), chapter('within it', 900, 920)];

function started(pauses = [] as (typeof SPAN)[], chapters = CHAPTERS) {
  const playback = new Playback(signal({ span: SPAN, pauses, live: false }));
  const shown: string[] = [];
  const tour = new Tour(playback, (chapter) => {
    const stretch = stretchOf(chapter, SPAN);
    shown.push(chapter.id);
    playback.seek(stretch.fromMs);
    return stretch;
  });
  playback.speed.value = 5;
  tour.start(chapters);
  /** Resolves to how much of the viewer's time went by. */
  async function playOut(): Promise<number> {
    let realMs = 0;
    for (; playback.playing.value; realMs += 100) await playback.advance(100);
    return realMs;
  }
  return { playback, tour, shown, playOut };
}

it('plays each chapter in the time promised, even past one that ends the recording, and gives the speed back', async () => {
  const { playback, tour, shown, playOut } = started();
  expect(Math.abs((await playOut()) - showingMs(CHAPTERS, SPAN))).toBeLessThanOrEqual(300);
  expect(shown).toEqual(CHAPTERS.map(({ id }) => id));
  expect([playback.ms.value, playback.speed.value, tour.current.value]).toEqual([926_000, 5, undefined]);
});

it('goes on when a pause in the recording carries the playhead out of a chapter', async () => {
  const { shown, playOut } = started([{ fromMs: 102_000, toMs: 400_000 }]);
  await playOut();
  expect(shown).toHaveLength(3);
});

it('lets the viewer move within a chapter, and gives way when they go elsewhere', async () => {
  const { playback, tour, shown } = started();
  await playback.seek(100_000);
  expect(tour.current.value?.index).toBe(0);
  await playback.seek(300_000);
  expect([tour.current.value, shown, playback.ms.value, playback.speed.value]).toEqual([
    undefined,
    ['short'],
    300_000,
    5,
  ]);
});

it('starts the first chapter again on going back from it, and ends on going on from the last', () => {
  const { playback, tour, shown } = started();
  for (const direction of [-1, 1, 1, 1] as const) tour.move(direction);
  expect(shown).toEqual(['short', 'short', 'to the end', 'within it']);
  expect([tour.current.value, playback.playing.value]).toEqual([undefined, false]);
});

it('stands on a phase’s map and then goes on, but not once it has been stopped', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const chapters = [{ ...chapter('phase', 50, 400), type: 'phase' } as Chapter, CHAPTERS[0]];
  const [running, stopped] = [started([], chapters), started([], chapters)];
  expect([running.playback.ms.value, running.playback.playing.value]).toEqual([51_000, false]);
  stopped.tour.end();
  vi.runAllTimers();
  expect([running.shown, running.playback.playing.value, stopped.shown]).toEqual([['phase', 'short'], true, ['phase']]);
});

it.each([
  [13, 1],
  [140, 5],
  [600, 20],
  [10_000, 120],
])('plays %d s at %d×', (seconds, speed) => expect(speedFor({ fromMs: 0, toMs: seconds * 1000 })).toBe(speed));
