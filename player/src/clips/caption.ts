import { formatKilometres, formatWholeMetres } from '../messages/format';
import type { Force } from '../mission/forces';
import { FONT } from '../rendering/Sprites';
import type { Surface } from '../rendering/Surface';
import { wrap } from '../rendering/wrap';

// In CSS pixels. A frame is small in these, so that its names can be read where a chat shows it small.
export const WIDTH = 768;
export const HEIGHT = 576;
export const MAP_HEIGHT = 452;

const PADDING = 14;
const ROOM = WIDTH - 2 * PADDING;
const MOST_LINES = 3;
const MOST_FORCES = 4;
const LONGEST_SCALE_PIXELS = 120;

export interface Caption {
  title: string;
  /** One paragraph is wrapped. Several get a line each. */
  lines: string[];
  source: string;
  clock: string;
  forces: Force[];
}

/** The band under the map. */
export function drawCaption(surface: Surface, { title, lines, source, clock, forces }: Caption): void {
  const { context, palette } = surface;
  context.fillStyle = palette.outline;
  context.fillRect(0, MAP_HEIGHT, WIDTH, HEIGHT - MAP_HEIGHT);
  context.fillStyle = palette.accent;
  context.fillRect(0, MAP_HEIGHT, WIDTH, 2);

  const top = MAP_HEIGHT + 28;
  write(surface, title, fontToFit(surface, title, 1, 600, [20, 18, 16, 14]), palette.text, PADDING, top, ROOM);

  const font = fontToFit(surface, lines[0] ?? '', MOST_LINES, 400, [15, 14, 13]);
  const rows = lines.length === 1 ? linesOf(surface, lines[0], font, ROOM, MOST_LINES) : lines;
  for (const [row, text] of rows.slice(0, MOST_LINES).entries())
    write(surface, text, font, palette.text, PADDING, top + 22 + 18 * row, ROOM);

  const foot = HEIGHT - 10;
  let right = WIDTH - PADDING;
  for (const { faction, standing, total } of forces.slice(0, MOST_FORCES).reverse()) {
    right -= write(surface, ` ${standing}/${total}`, '400 12px', palette.faintText, right, foot, ROOM, 'right');
    right -=
      write(surface, faction.name, '600 12px', palette.legibleText(faction.colour), right, foot, 90, 'right') + 12;
  }
  const left = PADDING + write(surface, clock, '600 14px', palette.accent, PADDING, foot, ROOM) + 12;
  write(surface, source, '400 12px', palette.faintText, left, foot, right - left);
}

/** The scale, and the map's credit in full. */
export function drawMargins(surface: Surface, credit: string | undefined, toScale: boolean): void {
  const { context, palette } = surface;
  if (toScale) drawScale(surface);
  for (const [row, text] of linesOf(surface, credit ?? '', '400 10px', ROOM, MOST_LINES)
    .reverse()
    .entries()) {
    const foot = MAP_HEIGHT - 13 * row;
    context.beginPath();
    context.rect(WIDTH, foot, -context.measureText(text).width - 8, -13);
    surface.fill(palette.outline, 0.7);
    write(surface, text, '400 10px', palette.text, WIDTH - 4, foot - 3, ROOM, 'right');
  }
}

/** The first size at which the text needs no more lines than these, or else the last. */
function fontToFit(surface: Surface, text: string, lines: number, weight: number, sizes: number[]): string {
  const fonts = sizes.map((size) => `${weight} ${size}px`);
  return fonts.find((font) => linesOf(surface, text, font, ROOM, lines + 1).length <= lines) ?? fonts[fonts.length - 1];
}

/** It leaves the font set. */
function linesOf({ context }: Surface, text: string, font: string, room: number, mostLines: number): string[] {
  context.font = `${font} ${FONT}`;
  return wrap(text, room, mostLines, (words) => context.measureText(words).width);
}

/** One line, cut short if it needs more than `room`. Returns its width. */
function write(
  surface: Surface,
  text: string,
  font: string,
  colour: string,
  x: number,
  y: number,
  room: number,
  align: CanvasTextAlign = 'left',
): number {
  const { context } = surface;
  const [line = ''] = linesOf(surface, text, font, room, 1);
  Object.assign(context, { fillStyle: colour, textAlign: align });
  context.fillText(line, x, y);
  return context.measureText(line).width;
}

function drawScale(surface: Surface): void {
  const { context, palette, metresPerPixel } = surface;
  const most = LONGEST_SCALE_PIXELS * metresPerPixel;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = power * ([5, 2].find((times) => times * power <= most) ?? 1);
  const [right, y] = [WIDTH - PADDING, 44];
  context.beginPath();
  context.roundRect(right + 5, y + 5, -metres / metresPerPixel - 10, -24, 4);
  surface.fill(palette.outline, 0.7);
  surface.line(right - metres / metresPerPixel, y, right, y);
  surface.stroke(palette.text, 2);
  const label = surface.sprites.label(
    metres < 1000 ? formatWholeMetres(metres) : formatKilometres(metres),
    palette.text,
  );
  surface.stamp(label, right - label.width / 2, y - 10);
}
