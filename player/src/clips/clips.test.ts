import { expect, it } from 'vitest';
import type { LogEntry } from '../mission/log';
import type { Identity } from '../mission/Roster';
import { wrap } from '../rendering/wrap';
import type { Take } from '../replay/reel';
import { Cut } from './Cut';
import { encodeToFit, type Film, MOST_BYTES } from './film';
import { wordHarm } from './offer';

function take(fromSeconds: number, toSeconds: number, more: Partial<Take> = {}): Take {
  const span = { fromMs: fromSeconds * 1000, toMs: toSeconds * 1000 };
  return { ...span, title: '', text: '', speed: 1, overlays: () => [], ...more };
}

it('lays takes end to end, each at its speed or standing', () => {
  const takes = [take(100, 900, { standingMs: 6000 }), take(200, 204, { speed: 0.5 }), take(300, 600, { speed: 10 })];
  const cut = new Cut(takes, []);
  expect(cut.lengthMs).toBe(6000 + 8000 + 15_000);
  expect([5999, 6000, 13_000, 15_000].map((ms) => cut.frameAt(ms))).toEqual([
    { take: takes[0], ms: 100_000 },
    { take: takes[1], ms: 200_000, speed: 0.5 },
    { take: takes[1], ms: 203_500, speed: 0.5 },
    { take: takes[2], ms: 320_000, speed: 20 },
  ]);
});

it('plays a loop of any length within a minute, and any number of takes within three', () => {
  const hours = new Cut([take(0, 4 * 3600)], []);
  expect([hours.lengthMs, hours.frameAt(60_000).ms]).toEqual([60_000, 4 * 3600_000]);
  const takes = Array.from({ length: 80 }, (_, at) =>
    take(at * 100, at * 100 + 13, at % 9 ? {} : { standingMs: 9000 }),
  );
  const many = new Cut(takes, []);
  expect(many.lengthMs).toSatisfy((ms) => ms > 150_000 && ms <= 180_000);
  expect(many.frameAt(many.lengthMs - 1).take).toBe(takes[79]);
});

it('leaves out the time in which the recording was paused', () => {
  const cut = new Cut([take(10, 640)], [take(0, 12), take(20, 620), take(700, 800)]);
  expect(cut.lengthMs).toBe(28_000);
  expect([1000, 9000].map((ms) => cut.frameAt(ms).ms)).toEqual([13_000, 621_000]);
});

it('encodes again when an encoder overshoots, and gives nothing that is too large', async () => {
  const film = { frames: 1500, framesPerSecond: 25 } as Film;
  const ofSize = (size: number) => Promise.resolve({ size } as Blob);
  const video = await encodeToFit(film, (_, bitsPerSecond) => ofSize((2 * 60 * bitsPerSecond) / 8));
  expect(video?.size).toSatisfy((size) => size > MOST_BYTES / 2 && size < MOST_BYTES);
  expect(await encodeToFit(film, () => ofSize(MOST_BYTES))).toBeUndefined();
});

it('names no attacker where kill counts are hidden', () => {
  const [by, victim] = ['Heron3', 'Vale5'].map((name) => ({ name, kind: 'unit' }) as Identity);
  const kill: LogEntry = { ms: 0, category: 'kill', sentence: 'event.attack.killed', by, victim, detail: 'PKMN' };
  expect(wordHarm(kill, false)).toEqual({ title: 'Heron3 killed Vale5', text: 'PKMN' });
  expect(wordHarm(kill, true)).toEqual({ title: 'Vale5 was killed', text: 'PKMN' });
});

it('wraps between words, breaks a word that is too long, and marks what is left out', () => {
  const lines = (text: string, most: number) => wrap(text, 7, most, (words) => [...words].length);
  expect(lines('one two three', 3)).toEqual(['one two', 'three']);
  expect(lines('one two three four', 2)).toEqual(['one two', 'three…']);
  expect(lines('🙂'.repeat(9), 2)).toEqual(['🙂'.repeat(7), '🙂'.repeat(2)]);
  expect(lines('', 1)).toEqual([]);
});
