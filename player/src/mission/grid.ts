import { t } from '../messages/t';
import type { Position } from '../recording/types';

/** A point on the ground, in metres. */
export interface Place {
  east: number;
  north: number;
}

/** A place with its height as it was recorded. */
export interface Spot extends Place {
  up: number;
}

/** Where the game's own references count from. Some Arma 3 terrains count their northings down from the top. */
export interface GridSystem extends Place {
  southward: boolean;
}

/** Most terrains', but not all: it is never shown as the game's own. */
export const USUAL_GRID: GridSystem = { east: 0, north: 0, southward: false };

/** A coordinate as players read it off the game's map: in hundreds of metres, or in tens with a fourth digit. */
export function gridDigits(metres: number, digits: 3 | 4): string {
  const squares = Math.floor(metres / (digits === 3 ? 100 : 10));
  return (squares < 0 ? '-' : '') + String(Math.abs(squares)).padStart(digits, '0');
}

export function gridReference({ east, north }: Place, digits: 3 | 4, grid: GridSystem): string {
  return `${gridDigits(east - grid.east, digits)} ${gridDigits((north - grid.north) * northSign(grid), digits)}`;
}

/** The game's grid reference, or where its grid is not known, metres from the south-west corner. */
export function positionText(place: Place, digits: 3 | 4, grid: GridSystem | undefined): string {
  if (grid) return gridReference(place, digits, grid);
  const step = digits === 3 ? 10 : 1;
  const rounded = (metres: number) => Math.round(metres / step) * step || 0;
  return t('terrain.metresFromCorner', { east: rounded(place.east), north: rounded(place.north) });
}

/** The middle of the square that four to ten figures name. */
export function placeOfReference(text: string, grid: GridSystem): Place | undefined {
  const [, easting, northing] = /^(\d{2,5})[\s,/-]+(\d{2,5})$/.exec(text) ?? /^(\d*)$/.exec(text) ?? [];
  const figures = (easting ?? '') + (northing ?? '');
  const half = figures.length / 2;
  if (![2, 3, 4, 5].includes(half) || (northing && northing.length !== half)) return undefined;
  const metres = (part: string) => (Number(part) + 0.5) * 10 ** (5 - half);
  return {
    east: grid.east + metres(figures.slice(0, half)),
    north: grid.north + metres(figures.slice(half)) * northSign(grid),
  };
}

export function northSign({ southward }: GridSystem): number {
  return southward ? -1 : 1;
}

/** From a package's centimetres. */
export function placeAt([east, north]: Position): Place {
  return { east: east / 100, north: north / 100 };
}

export function spotAt([east, north, up]: Position): Spot {
  return { east: east / 100, north: north / 100, up: up / 100 };
}
