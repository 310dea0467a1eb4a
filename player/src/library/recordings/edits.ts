import type { Start } from '../../messages/format';
import { formatElapsed } from '../../mission/clocks';
import { localDateTime } from '../../ui/localDateTime';
import type { Edit, Entry } from '../api';

/** As a date input and a time input hold it. The time is empty if it is unknown. */
export function startFields({ startedAt, dateOnly }: Start): [date: string, time: string] {
  return dateOnly ? [startedAt.slice(0, 10), ''] : (localDateTime(startedAt).split('T') as [string, string]);
}

export function changedStart(start: Start, date: string, time: string): Edit {
  if (startFields(start).join() === [date, time].join()) return {};
  return { startedAt: !date ? null : time ? new Date(`${date}T${time}`).toISOString() : date };
}

export function trimFields({ trim }: Pick<Entry, 'trim'>): [from: string, to: string] {
  return trim ? [formatElapsed(trim.startSeconds * 1000), formatElapsed(trim.endSeconds * 1000)] : ['', ''];
}

/** The server moves an end that is too late to the recording's own. */
const THE_END = Number.MAX_SAFE_INTEGER;

export function changedTrim(entry: Pick<Entry, 'trim'>, from: string, to: string): Edit {
  const [fromBefore, toBefore] = trimFields(entry);
  if (from === fromBefore && to === toBefore) return {};
  if (!from && !to) return { trim: null };
  const { startSeconds = 0, endSeconds = THE_END } = entry.trim ?? {};
  return {
    trim: {
      startSeconds: from === fromBefore ? startSeconds : secondsOf(from),
      endSeconds: to === toBefore ? endSeconds : to ? secondsOf(to) : THE_END,
    },
  };
}

function secondsOf(elapsed: string): number {
  return elapsed.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
}
