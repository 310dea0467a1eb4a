import { t } from '../messages/t';
import { type GridSystem, gridDigits, northSign, USUAL_GRID } from '../mission/grid';
import type { TopDownSurface } from '../rendering/TopDownSurface';

const CLOSEST_LINES_PIXELS = 22;
const CLOSEST_LABELS_PIXELS = 44;

function gridStep({ metresPerPixel }: TopDownSurface): number {
  return Math.max(10, 10 ** Math.ceil(Math.log10(CLOSEST_LINES_PIXELS * metresPerPixel)));
}

/** Calls `visit` with the grid's metres and the pixel of each multiple of `step` on screen: eastings, then northings. */
function eachLine(
  surface: TopDownSurface,
  grid: GridSystem,
  step: number,
  visit: (metres: number, pixel: number, isEasting: boolean) => void,
) {
  for (
    let east = Math.ceil((surface.west - grid.east) / step) * step;
    surface.x(grid.east + east) < surface.width;
    east += step
  ) {
    visit(east, Math.round(surface.x(grid.east + east)), true);
  }
  for (
    let north = Math.floor((surface.north - grid.north) / step) * step;
    surface.y(grid.north + north) < surface.height;
    north -= step
  ) {
    visit(north * northSign(grid), Math.round(surface.y(grid.north + north)), false);
  }
}

export function drawGrid(surface: TopDownSurface, grid = USUAL_GRID): void {
  const { context, palette, width, height } = surface;
  const step = gridStep(surface);
  for (const [every, colour] of [
    [step, palette.gridMinor],
    [step * 10, palette.gridMajor],
  ] as const) {
    context.fillStyle = colour;
    eachLine(surface, grid, every, (_, at, isEasting) =>
      isEasting ? context.fillRect(at, 0, 1, height) : context.fillRect(0, at, width, 1),
    );
  }
}

/** Along the top and left edges, each inside the square that it numbers. Without the game's grid, they are distances. */
export function drawGridLabels(surface: TopDownSurface, known?: GridSystem): void {
  const grid = known ?? USUAL_GRID;
  const step = gridStep(surface);
  const closest = CLOSEST_LABELS_PIXELS * (known ? 1 : 2);
  const every = step * ([1, 2].find((lines) => (lines * step) / surface.metresPerPixel >= closest) ?? 5);
  eachLine(surface, grid, every, (metres, at, isEasting) => {
    if (at < 34) return;
    const text = known
      ? gridDigits(metres, step < 100 ? 4 : 3)
      : t('terrain.gridLine', { kilometres: metres / 1000 || 0 });
    const number = surface.sprites.label(text, surface.palette.faintText);
    surface.stamp(number, (isEasting ? at : 0) + 3 + number.width / 2, isEasting ? 9 : at - 8 * northSign(grid));
  });
}
