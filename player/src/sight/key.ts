import type { Place } from '../mission/grid';

/** The value of `sight` that shades what the selected person could see. */
export const SELECTED = 'selected';

/** As `4210_6180`. */
export function keyOfPlace({ east, north }: Place): string {
  return `${Math.round(east)}_${Math.round(north)}`;
}

export function placeOfKey(key = ''): Place | undefined {
  const [, east, north] = /^(-?\d{1,7})_(-?\d{1,7})$/.exec(key) ?? [];
  return east ? { east: Number(east), north: Number(north) } : undefined;
}
