import type { Start } from '../messages/format';
import type { Telemetry } from '../recording/types';

export const twoDigits = (value: number) => String(value).padStart(2, '0');

/** `4:05`, or `1:04:05` from an hour on. */
export function formatElapsed(ms: number): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** `06:30:00`, in UTC. */
export function formatTimeOfDay(date: Date): string {
  return [date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()].map(twoDigits).join(':');
}

function dateAt(epochMs: number): Date | undefined {
  const date = new Date(epochMs);
  return Number.isNaN(date.getTime()) ? undefined : date;
}

/** There is none where only a file's date is known. */
export function realTime({ startedAt, dateOnly }: Start, ms: number): Date | undefined {
  return dateOnly ? undefined : dateAt(Date.parse(startedAt) + ms);
}

/** The game's own clock, run on from its last reading. It has no zone, so it is held as UTC. */
export function gameTime(telemetry: readonly Telemetry[], ms: number): Date | undefined {
  const readings = telemetry.filter((reading) => reading.type === 'clock');
  const reading = readings.findLast((candidate) => candidate.ms <= ms) ?? readings[0];
  return reading && dateAt(Date.parse(`${reading.date}Z`) + (ms - reading.ms) * (reading.multiplier ?? 1));
}
