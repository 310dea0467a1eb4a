import type { MissionStatus } from '../api';
import { formatDuration } from '../wording';

/** A game sends a frame or a heartbeat far more often than this. */
const WORRYING_SILENCE_SECONDS = 75;

export interface Activity {
  name: string;
  tone: 'success' | 'warning' | 'danger' | 'muted';
  /** What it is waiting for, or what is wrong. */
  detail: string;
}

/** What a game server's mission is doing, in an operator's words. */
export function activityOf({ stage, silentSeconds, problem }: MissionStatus, timeoutSeconds: number): Activity {
  if (problem) return { name: 'Failing', tone: 'danger', detail: problem };
  if (stage === 'packaging') return { name: 'Packaging', tone: 'success', detail: 'The mission has ended.' };
  if (stage === 'ended') return { name: 'Ended', tone: 'muted', detail: 'Late data is still taken.' };
  if (silentSeconds >= WORRYING_SILENCE_SECONDS) {
    const left = formatDuration(Math.max(0, timeoutSeconds - silentSeconds));
    return {
      name: 'Silent',
      tone: 'warning',
      detail: `Waiting for the game server. The mission is closed in ${left} at the latest.`,
    };
  }
  if (stage === 'awaiting_start') {
    return {
      name: 'Standing by',
      tone: 'warning',
      detail: 'Waiting for a start command, or for the start delay to pass.',
    };
  }
  if (stage === 'paused') return { name: 'Paused', tone: 'warning', detail: 'Waiting for a start command.' };
  if (stage === 'recording') return { name: 'Recording', tone: 'success', detail: '' };
  return { name: 'Connected', tone: 'warning', detail: 'Waiting for the first frame.' };
}
