import type { Sheet } from './Sheet';

const CLOSEST_LINES_PIXELS = 22;
const CLOSEST_LABELS_PIXELS = 44;

/** A coordinate as players read it off the game's map: in hundreds of metres, or in tens with a fourth digit. */
export function gridDigits(metres: number, digits: 3 | 4): string {
  const squares = Math.floor(metres / (digits === 3 ? 100 : 10));
  return (squares < 0 ? '-' : '') + String(Math.abs(squares)).padStart(digits, '0');
}

function gridStep({ metresPerPixel }: Sheet): number {
  return Math.max(10, 10 ** Math.ceil(Math.log10(CLOSEST_LINES_PIXELS * metresPerPixel)));
}

/** Calls `visit` with the metres and pixel of each multiple of `step` on screen: eastings first, then northings. */
function eachLine(sheet: Sheet, step: number, visit: (metres: number, pixel: number, isEasting: boolean) => void) {
  for (let east = Math.ceil(sheet.west / step) * step; sheet.x(east) < sheet.width; east += step) {
    visit(east, Math.round(sheet.x(east)), true);
  }
  for (let north = Math.floor(sheet.north / step) * step; sheet.y(north) < sheet.height; north -= step) {
    visit(north, Math.round(sheet.y(north)), false);
  }
}

export function drawGrid(sheet: Sheet): void {
  const { pen, palette, width, height } = sheet;
  const step = gridStep(sheet);
  for (const [every, colour] of [
    [step, palette.gridMinor],
    [step * 10, palette.gridMajor],
  ] as const) {
    pen.fillStyle = colour;
    eachLine(sheet, every, (_, at, isEasting) =>
      isEasting ? pen.fillRect(at, 0, 1, height) : pen.fillRect(0, at, width, 1),
    );
  }
}

/** Along the top and left edges. */
export function drawGridLabels(sheet: Sheet): void {
  const step = gridStep(sheet);
  const every = step / sheet.metresPerPixel < CLOSEST_LABELS_PIXELS ? 2 * step : step;

  eachLine(sheet, every, (metres, at, isEasting) => {
    if (at < 34) return;
    const number = sheet.sprites.label(gridDigits(metres, step < 100 ? 4 : 3), sheet.palette.faintText);
    sheet.stamp(number, (isEasting ? at : 0) + 3 + number.width / 2, isEasting ? 9 : at - 8);
  });
}
