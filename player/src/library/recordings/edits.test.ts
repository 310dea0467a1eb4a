import { afterEach, expect, test, vi } from 'vitest';
import { formatStartDay, formatStartTime } from '../../messages/format';
import { changedStart, changedTrim, startFields } from './edits';

afterEach(() => vi.unstubAllEnvs());

test.each(['Pacific/Auckland', 'Pacific/Honolulu'])('a date without a time is the same date in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  for (const startedAt of ['2026-03-07T00:10:00Z', '2026-03-07T23:50:00Z']) {
    const start = { startedAt, dateOnly: true };
    expect([formatStartDay(start), formatStartTime(start)]).toEqual(['7 Mar 2026', '']);
    expect(startFields(start)).toEqual(['2026-03-07', '']);
  }
});

test('a start is sent only if it was changed, and without a time if it has none', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  const start = { startedAt: '2026-03-07T23:30:20Z' };
  expect(changedStart(start, '2026-03-08', '00:30')).toEqual({});
  expect(changedStart(start, '2026-03-08', '19:00')).toEqual({ startedAt: '2026-03-08T18:00:00.000Z' });
  expect(changedStart(start, '2026-03-08', '')).toEqual({ startedAt: '2026-03-08' });
  expect(changedStart(start, '', '')).toEqual({ startedAt: null });
});

test('an end of a trim that was not touched keeps its fraction of a second', () => {
  const entry = { trim: { startSeconds: 61.5, endSeconds: 125.25 } };
  expect(changedTrim(entry, '1:01', '2:05')).toEqual({});
  expect(changedTrim(entry, '1:01', '1:00:05')).toEqual({ trim: { startSeconds: 61.5, endSeconds: 3605 } });
  expect(changedTrim(entry, '', '2:05')).toEqual({ trim: { startSeconds: 0, endSeconds: 125.25 } });
  expect(changedTrim(entry, '', '')).toEqual({ trim: null });
});
