import { formatStartTime } from '../messages/format';
import { twoDigits } from '../mission/clocks';

/** As a `datetime-local` input holds it. */
export function localDateTime(instant: string): string {
  const date = new Date(instant);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}T${formatStartTime({ startedAt: instant })}`;
}
