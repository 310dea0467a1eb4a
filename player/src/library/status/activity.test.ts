import { expect, test } from 'vitest';
import type { MissionStatus } from '../api';
import { activityOf } from './activity';

const describe = (mission: Partial<MissionStatus>) =>
  activityOf({ stage: 'recording', silentSeconds: 0, problem: '', ...mission } as MissionStatus, 1800);

test('a running mission that has gone quiet says how long it has left', () => {
  expect(describe({ silentSeconds: 5 }).name).toBe('Recording');
  expect(describe({ silentSeconds: 600 })).toMatchObject({ name: 'Silent', detail: expect.stringContaining('20 min') });
});

test('silence after the end is no worry, and a problem comes before all else', () => {
  expect(describe({ stage: 'ended', silentSeconds: 600 }).name).toBe('Ended');
  expect(describe({ stage: 'packaging', problem: 'Disk full' })).toMatchObject({ tone: 'danger', detail: 'Disk full' });
});

test('a mission whose recording has not begun says what it waits for', () => {
  expect(describe({ stage: 'awaiting_frames' }).detail).toContain('first frame');
  expect(describe({ stage: 'awaiting_start' }).detail).toContain('start delay');
});
