import { signal } from '@preact/signals';
import { expect, it } from 'vitest';
import { Playback, type PlaybackRange } from './Playback';

function playing(ms: number, given: Partial<PlaybackRange> = {}) {
  const course = signal<PlaybackRange>({ span: { fromMs: 1000, toMs: 100_000 }, pauses: [], live: false, ...given });
  const playback = new Playback(course);
  playback.seek(ms);
  playback.play();
  const after = (realMs: number) => {
    playback.advance(realMs);
    return playback.ms.value;
  };
  const grow = (toMs: number, live = true) => {
    course.value = { ...course.value, span: { fromMs: 1000, toMs }, live };
  };
  return { playback, after, grow };
}

it('stops at the end, and starts over from there', () => {
  const { playback, after } = playing(90_000);
  playback.speed.value = 60;
  expect([after(100), after(100), playback.playing.value]).toEqual([96_000, 100_000, false]);
  playback.play();
  expect(playback.ms.value).toBe(1000);
});

it('skips a pause in either direction', () => {
  const { playback, after } = playing(4950, { pauses: [{ fromMs: 5000, toMs: 60_000 }] });
  expect(after(100)).toBe(60_000);
  playback.reverse();
  expect([after(100), after(100)]).toEqual([5000, 4900]);
});

it('goes round a loop either way, until the viewer seeks out of it', () => {
  const { playback, after } = playing(7950);
  playback.loopBetween(8000, 6000);
  expect(after(100)).toBe(6000);
  playback.reverse();
  expect(after(100)).toBe(8000);
  playback.seek(9000);
  expect(playback.loop.value).toBeUndefined();
});

it('catches up with a live mission and then keeps up', () => {
  const { playback, after } = playing(99_000, { live: true });
  playback.speed.value = 60;
  expect([after(100), playback.atLiveEdge.value, playback.speed.value]).toEqual([100_000, true, 1]);
  playback.seek(5000);
  expect(playback.atLiveEdge.value).toBe(false);
});

it.each([1000, 5000, 600_000])('reaches a live tick %i ms on in less than a second', (ms) => {
  const { playback, after, grow } = playing(1000, { live: true });
  playback.goLive();
  grow(100_000 + ms);
  after(400);
  expect(after(400)).toBe(100_000 + ms);
});

it('carries on from the same moment when the mission ends', () => {
  const { playback, after, grow } = playing(1000, { live: true });
  playback.goLive();
  grow(130_000, false);
  expect([after(100), playback.atLiveEdge.value]).toEqual([100_100, false]);
});
