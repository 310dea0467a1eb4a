import { formatMinutes, formatStartTime } from '../messages/format';
import { t } from '../messages/t';

/** `45 s`, `12 min`, `1 h 05 min`. */
export function formatLength(seconds: number): string {
  return seconds < 60 ? t('unit.seconds', { seconds: Math.floor(seconds) }) : formatMinutes(seconds, 2);
}

export function formatBytes(bytes: number): string {
  if (bytes >= 999_500) return t('unit.megabytes', { megabytes: bytes / 1e6 });
  return t('unit.kilobytes', { kilobytes: Math.max(1, Math.round(bytes / 1e3)) });
}

/** `18:05`, in the viewer's own time zone. */
export function formatClock(instant: string): string {
  return formatStartTime({ startedAt: instant });
}
