import { intl, t } from './t';

/** Separate facts on one line. Those that are missing are left out. */
export function joinFacts(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** `Able, Baker, Charlie`. */
export function formatList(names: string[]): string {
  return names.length < 2 ? names.join('') : intl(Intl.ListFormat, { style: 'narrow' }).format(names);
}

/** Puts `Squad 2` before `Squad 10`. */
export function compareNames(a: string, b: string): number {
  return intl(Intl.Collator, { numeric: true }).compare(a, b);
}

/** When a mission began. If only its date is known, that is the date in UTC, and the time means nothing. */
export interface Start {
  startedAt: string;
  dateOnly?: boolean;
}

/** In the viewer's own time zone, unless it is only a date. It avoids Intl, whose first use would hold up the first frame. */
export function formatDay(instant: string, dateOnly = false): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  const [day, month, year] = dateOnly
    ? [date.getUTCDate(), date.getUTCMonth(), date.getUTCFullYear()]
    : [date.getDate(), date.getMonth(), date.getFullYear()];
  return t('unit.day', { day, month: String(month + 1), year });
}

export function formatStartDay({ startedAt, dateOnly }: Start): string {
  return formatDay(startedAt, dateOnly);
}

/** `19:05` in the viewer's own time zone, or nothing if the time is unknown. */
export function formatStartTime({ startedAt, dateOnly }: Start): string {
  const date = new Date(startedAt);
  if (dateOnly || Number.isNaN(date.getTime())) return '';
  return [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, '0')).join(':');
}

export function formatWholeMetres(metres: number): string {
  return t('unit.metres', { metres: Math.round(metres) });
}

export function formatKilometres(metres: number): string {
  return t('unit.kilometres', { kilometres: metres / 1000 });
}

/** `045°`. */
export function formatBearing(degrees: number): string {
  return `${String(Math.round(degrees) % 360).padStart(3, '0')}°`;
}

/** `12 min` or `1 h 5 min`, with the minutes after an hour padded to `digits`. */
export function formatMinutes(seconds: number, digits = 1): string {
  const all = Math.round(seconds / 60);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  if (hours === 0) return t('unit.minutes', { minutes });
  if (minutes === 0) return t('unit.hours', { hours });
  return t('unit.hoursAndMinutes', { hours, minutes: String(minutes).padStart(digits, '0') });
}
