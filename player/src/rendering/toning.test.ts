import { expect, test } from 'vitest';
import { toningFor } from './toning';

test('paper is inverted for the dark theme, and a photograph is veiled only as far as it needs', () => {
  const grey = (level: number) => [level, level, level, 255];
  const padding = [0, 0, 0, 0];
  const paper = [grey(245), grey(235), grey(200), padding, padding, padding, padding].flat();
  const [forest, desert] = [grey(50), grey(170)];
  expect([paper, forest, desert].map((map) => toningFor(map, 'dark').inverted)).toEqual([true, false, false]);
  expect(toningFor(paper, 'light')).toEqual({ inverted: false, veil: 0.15 });
  expect([forest, desert].map((map) => toningFor(map, 'dark').veil > 0.5)).toEqual([false, true]);
  expect([forest, desert].map((map) => toningFor(map, 'light').veil > 0.5)).toEqual([true, false]);
});
