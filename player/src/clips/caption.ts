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
  const clockWidth = write(surface, clock, '600 17px', palette.accent, WIDTH - PADDING, top, ROOM, 'right');
  write(surface, title, '600 20px', palette.text, PADDING, top, ROOM - clockWidth - PADDING);

  context.font = `400 15px ${FONT}`;
  const rows = lines.length === 1 ? wrap(lines[0], ROOM, MOST_LINES, (text) => context.measureText(text).width) : lines;
  for (const [row, text] of rows.slice(0, MOST_LINES).entries())
    write(surface, text, '400 15px', palette.text, PADDING, top + 23 + 19 * row, ROOM);

  const foot = HEIGHT - 12;
  let right = WIDTH - PADDING;
  for (const { faction, standing, total } of forces.slice(0, MOST_FORCES).reverse()) {
    right -= write(surface, ` ${standing}/${total}`, '400 12px', palette.faintText, right, foot, ROOM, 'right');
    right -=
      write(surface, faction.name, '600 12px', palette.legibleText(faction.colour), right, foot, 90, 'right') + 12;
  }
  write(surface, source, '400 12px', palette.faintText, PADDING, foot, right - PADDING);
}

/** The scale, and the map's credit in full. */
export function drawMargins(surface: Surface, credit: string | undefined): void {
  const { context, palette, metresPerPixel } = surface;
  const most = LONGEST_SCALE_PIXELS * metresPerPixel;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = power * ([5, 2].find((times) => times * power <= most) ?? 1);
  const [right, y] = [WIDTH - PADDING, 44];
  surface.line(right - metres / metresPerPixel, y, right, y);
  surface.stroke(palette.outline, 5, 0.7);
  surface.stroke(palette.text, 2);
  const label = surface.sprites.label(
    metres < 1000 ? formatWholeMetres(metres) : formatKilometres(metres),
    palette.text,
  );
  surface.stamp(label, right - label.width / 2, y - 10);

  context.font = `400 10px ${FONT}`;
  const measure = (text: string) => context.measureText(text).width;
  for (const [row, text] of wrap(credit ?? '', ROOM, MOST_LINES, measure)
    .reverse()
    .entries()) {
    const foot = MAP_HEIGHT - 13 * row;
    context.beginPath();
    context.rect(WIDTH, foot, -measure(text) - 8, -13);
    surface.fill(palette.outline, 0.7);
    write(surface, text, '400 10px', palette.text, WIDTH - 4, foot - 3, ROOM, 'right');
  }
}

/** One line, cut short if it needs more than `room`. Returns its width. */
function write(
  { context }: Surface,
  text: string,
  font: string,
  colour: string,
  x: number,
  y: number,
  room: number,
  align: CanvasTextAlign = 'left',
): number {
  Object.assign(context, { font: `${font} ${FONT}`, fillStyle: colour, textAlign: align });
  const measure = (words: string) => context.measureText(words).width;
  const [line = ''] = wrap(text, room, 1, measure);
  context.fillText(line, x, y);
  return measure(line);
}
