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

/** In the viewer's own time zone. It avoids Intl, whose first use would hold up the first frame. */
export function formatDay(instant: string): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  return t('unit.day', { day: date.getDate(), month: String(date.getMonth() + 1), year: date.getFullYear() });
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
