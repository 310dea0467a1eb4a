import type { Place } from './framing';
import type { Sheet } from './Sheet';

/** Where the game's own references count from. Some Arma 3 terrains count their northings down from the top. */
export interface GridSystem extends Place {
  southward: boolean;
}

export const USUAL_GRID: GridSystem = { east: 0, north: 0, southward: false };

const CLOSEST_LINES_PIXELS = 22;
const CLOSEST_LABELS_PIXELS = 44;

/** A coordinate as players read it off the game's map: in hundreds of metres, or in tens with a fourth digit. */
function gridDigits(metres: number, digits: 3 | 4): string {
  const squares = Math.floor(metres / (digits === 3 ? 100 : 10));
  return (squares < 0 ? '-' : '') + String(Math.abs(squares)).padStart(digits, '0');
}

export function gridReference({ east, north }: Place, digits: 3 | 4, grid: GridSystem): string {
  return `${gridDigits(east - grid.east, digits)} ${gridDigits((north - grid.north) * northSign(grid), digits)}`;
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

function northSign({ southward }: GridSystem): number {
  return southward ? -1 : 1;
}

function gridStep({ metresPerPixel }: Sheet): number {
  return Math.max(10, 10 ** Math.ceil(Math.log10(CLOSEST_LINES_PIXELS * metresPerPixel)));
}

/** Calls `visit` with the grid's metres and the pixel of each multiple of `step` on screen: eastings, then northings. */
function eachLine(
  sheet: Sheet,
  grid: GridSystem,
  step: number,
  visit: (metres: number, pixel: number, isEasting: boolean) => void,
) {
  for (
    let east = Math.ceil((sheet.west - grid.east) / step) * step;
    sheet.x(grid.east + east) < sheet.width;
    east += step
  ) {
    visit(east, Math.round(sheet.x(grid.east + east)), true);
  }
  for (
    let north = Math.floor((sheet.north - grid.north) / step) * step;
    sheet.y(grid.north + north) < sheet.height;
    north -= step
  ) {
    visit(north * northSign(grid), Math.round(sheet.y(grid.north + north)), false);
  }
}

export function drawGrid(sheet: Sheet, grid: GridSystem): void {
  const { pen, palette, width, height } = sheet;
  const step = gridStep(sheet);
  for (const [every, colour] of [
    [step, palette.gridMinor],
    [step * 10, palette.gridMajor],
  ] as const) {
    pen.fillStyle = colour;
    eachLine(sheet, grid, every, (_, at, isEasting) =>
      isEasting ? pen.fillRect(at, 0, 1, height) : pen.fillRect(0, at, width, 1),
    );
  }
}

/** Along the top and left edges, each inside the square that it numbers. */
export function drawGridLabels(sheet: Sheet, grid: GridSystem): void {
  const step = gridStep(sheet);
  const every = step / sheet.metresPerPixel < CLOSEST_LABELS_PIXELS ? 2 * step : step;
  eachLine(sheet, grid, every, (metres, at, isEasting) => {
    if (at < 34) return;
    const number = sheet.sprites.label(gridDigits(metres, step < 100 ? 4 : 3), sheet.palette.faintText);
    sheet.stamp(number, (isEasting ? at : 0) + 3 + number.width / 2, isEasting ? 9 : at - 8 * northSign(grid));
  });
}
