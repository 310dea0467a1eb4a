import { expect, test } from 'vitest';
import { returnAddress } from './returnAddress';

const ROOT = 'https://unit.example/aar/';

test('a path within the site is kept, with its query', () => {
  expect(returnAddress('r/abc?t=5', ROOT)).toBe(`${ROOT}r/abc?t=5`);
  expect(returnAddress('./?file=old', ROOT)).toBe(`${ROOT}?file=old`);
});

test.each([
  null,
  'https://other.example/aar/',
  'https://unit.example.other.example/aar/',
  '//other.example',
  '/\\other.example',
  '\t//other.example',
  'javascript:alert(1)',
  '../forum',
  '%2e%2e/forum',
  'http://[',
  'signin?next=status',
])('%j leads to the root', (next) => {
  expect(returnAddress(next, ROOT)).toBe(ROOT);
});
