import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Playback } from '../../replay/Playback';
import { Pacer } from './Pacer';

const FRAME_MS = 16;

function playing(speed: number, ms: number): Playback {
  const playback = new Playback(signal({ span: { fromMs: 0, toMs: 1e8 }, pauses: [], live: false }));
  playback.speed.value = speed;
  playback.seek(ms);
  playback.play();
  return playback;
}

test.each([1, 60, -10])('at %d× a follower with a slow clock and late news neither drifts nor jerks', (rate) => {
  const [presenter, follower] = [playing(Math.abs(rate), 5e7), playing(Math.abs(rate), 5e7 + 300 * rate)];
  if (rate < 0) for (const playback of [presenter, follower]) playback.reverse();
  const pacer = new Pacer(follower);
  const paces: number[] = [];
  const errors: number[] = [];
  for (let frame = 0; frame < 10_000; frame++) {
    const before = follower.ms.value;
    presenter.advance(FRAME_MS);
    follower.advance(0.97 * FRAME_MS);
    const latencyMs = (frame * 37) % 60;
    if (frame % 31 === 0) pacer.aimAt(presenter.ms.value - latencyMs * rate);
    pacer.ease(FRAME_MS);
    paces.push((follower.ms.value - before) / (FRAME_MS * rate));
    if (frame > 200) errors.push(Math.abs((follower.ms.value - presenter.ms.value) / rate));
  }
  expect(Math.min(...paces)).toBeGreaterThan(0.75);
  expect(Math.max(...paces)).toBeLessThan(1.25);
  expect(Math.max(...errors)).toBeLessThan(100);
});

test('a presenter who has just gone round a loop is not taken to be a lap behind', () => {
  const follower = playing(1, 19_990);
  follower.loopBetween(10_000, 20_000);
  new Pacer(follower).aimAt(10_050);
  expect(follower.ms.value).toBe(19_990);
});

test('a follower who is far out jumps', () => {
  const follower = playing(1, 0);
  new Pacer(follower).aimAt(2000);
  expect(follower.ms.value).toBe(2000);
});
