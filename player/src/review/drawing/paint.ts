import { t } from '../../messages/t';
import type { Rect } from '../../rendering/clearArea';
import type { Surface } from '../../rendering/Surface';
import { wrap } from '../../rendering/wrap';
import { PLAN_DASHES } from '../notes/plan';
import { COLOURS, type Drawing, type Point } from '../notes/types';
import { paintedOn, shiftClear } from './geometry';

/** Under every colour, so that it shows on a light map as on a dark one. */
const OUTLINE = '#0b0e12';
const POINTER = '#ff4fd8';
const HEAD_PIXELS = 16;
const HEAD_ANGLE = 0.48;
const TEXT_PIXELS = { usual: 16, onSmallMap: 13 };
const SMALL_MAP_AREA = 850 * 300;
const MOST_LINES = 8;
/** For the map's buttons on either side. */
const BESIDE_TEXT_PIXELS = 110;

export function paintDrawing(surface: Surface, drawing: Drawing): void {
  const { shape, colour, points, plan } = drawing;
  const { context } = surface;
  const pixels = points.map(([east, north]) => surface.project({ east, north }));
  context.save();
  context.lineCap = 'round';
  context.lineJoin = 'round';
  const ink = (dashes: number[]) => {
    context.setLineDash(dashes);
    surface.stroke(OUTLINE, 5.5, 0.75);
    surface.stroke(COLOURS[colour], 3);
  };
  if (shape === 'text') paintText(surface, drawing, pixels[0]);
  else {
    context.beginPath();
    for (const pixel of pixels) context.lineTo(...pixel);
    if (shape === 'area') {
      context.closePath();
      surface.fill(COLOURS[colour], plan ? 0.08 : 0.18);
    }
    if (shape === 'arrow' && !plan) traceHead(context, pixels[0], pixels[1]);
    ink(plan ? PLAN_DASHES : []);
    if (shape === 'arrow' && plan) {
      context.beginPath();
      traceHead(context, pixels[0], pixels[1]);
      ink([]);
    }
  }
  context.restore();
}

/** While its spot shows, all of it does: it makes way for buttons and for other text, and names make way for it. */
function paintText(surface: Surface, drawing: Drawing, [x, y]: Point): void {
  const { context, width, height, covers, metresPerPixel } = surface;
  const { text, plan, colour, points } = drawing;
  const size = width * height < SMALL_MAP_AREA ? TEXT_PIXELS.onSmallMap : TEXT_PIXELS.usual;
  const linePixels = size + 4;
  context.font = fontOf(size);
  const measure = (words: string) => context.measureText(words).width;
  const lines = wrap(plan ? t('plan.words', { text }) : text, width - BESIDE_TEXT_PIXELS, MOST_LINES, measure);
  const [across, down] = [Math.ceil(Math.max(...lines.map(measure)) / 2) + 4, (lines.length * linePixels) / 2];
  const around = (x: number, y: number, scale = 1): Rect => [
    x - across * scale,
    y - down * scale,
    x + across * scale,
    y + down * scale,
  ];
  const [atX, atY] = [Math.round(x), Math.round(y)];
  const [right, lower] = surface.shows(x, y, 0) ? shiftClear(around(atX, atY), [0, 0, width, height], covers) : [0, 0];
  for (const [row, line] of lines.entries()) {
    const middle = atY + lower - down + (row + 0.5) * linePixels;
    write(surface, line, [atX + right, middle], COLOURS[colour], size, 'center');
  }
  covers.push(around(atX + right, atY + lower));
  const [east, north] = points[0];
  paintedOn.set(drawing, around(east + right * metresPerPixel, north - lower * metresPerPixel, metresPerPixel));
}

function fontOf(size: number): string {
  return `600 ${size}px Inter, system-ui, sans-serif`;
}

/** The presenter's pointer, in a colour that no side and no drawing has. */
export function paintPointer(surface: Surface, [east, north]: Point, name: string): void {
  const [x, y] = surface.project({ east, north });
  surface.context.save();
  surface.circle(x, y, 15);
  surface.fill(POINTER, 0.25);
  surface.circle(x, y, 5.5);
  surface.fill(POINTER);
  surface.stroke('#ffffff', 1.5);
  write(surface, name, [x + 18, y + 14], '#ffffff', 12, 'left');
  surface.context.restore();
}

function traceHead(context: CanvasRenderingContext2D, [tailX, tailY]: Point, [x, y]: Point): void {
  const back = Math.atan2(tailY - y, tailX - x);
  const length = Math.min(HEAD_PIXELS, Math.hypot(tailX - x, tailY - y) / 2);
  const barb = (turn: number): Point => [x + length * Math.cos(back + turn), y + length * Math.sin(back + turn)];
  context.moveTo(...barb(-HEAD_ANGLE));
  context.lineTo(x, y);
  context.lineTo(...barb(HEAD_ANGLE));
}

function write(
  { context }: Surface,
  text: string,
  at: Point,
  colour: string,
  size: number,
  align: CanvasTextAlign,
): void {
  context.font = fontOf(size);
  context.textAlign = align;
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = OUTLINE;
  context.strokeText(text, ...at);
  context.fillStyle = colour;
  context.fillText(text, ...at);
}
