import { t } from '../../messages/t';
import type { MissionStatus } from '../api';
import { formatLength } from '../wording';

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
  if (problem) return { name: t('status.failing'), tone: 'danger', detail: problem };
  const left = formatLength(Math.max(0, timeoutSeconds - silentSeconds));
  const activity = (
    state: 'packaging' | 'ended' | 'silent' | 'standingBy' | 'paused' | 'connected',
    tone: Activity['tone'],
  ) => ({ name: t(`status.stage.${state}`), tone, detail: t(`status.detail.${state}`, { left }) });
  if (stage === 'packaging') return activity('packaging', 'success');
  if (stage === 'ended') return activity('ended', 'muted');
  if (silentSeconds >= WORRYING_SILENCE_SECONDS) return activity('silent', 'warning');
  if (stage === 'awaiting_start') return activity('standingBy', 'warning');
  if (stage === 'recording') return { name: t('status.recording'), tone: 'success', detail: '' };
  return activity(stage === 'paused' ? 'paused' : 'connected', 'warning');
}
