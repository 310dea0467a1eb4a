import type { Sheet } from '../../map/Sheet';
import { COLOURS, type Drawing, type Point } from '../notes/types';
import { TEXT_PIXELS } from './geometry';

/** Under every colour, so that it shows on a light map as on a dark one. */
const OUTLINE = '#0b0e12';
const POINTER = '#ff4fd8';
const HEAD_PIXELS = 16;
const HEAD_ANGLE = 0.48;

export function paintDrawing(sheet: Sheet, { shape, colour, points, text }: Drawing): void {
  const { pen } = sheet;
  const pixels = points.map(([east, north]): Point => [sheet.x(east), sheet.y(north)]);
  pen.save();
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (shape === 'text') write(sheet, text, pixels[0], COLOURS[colour], TEXT_PIXELS, 'center');
  else {
    pen.beginPath();
    for (const pixel of pixels) pen.lineTo(...pixel);
    if (shape === 'arrow') traceHead(pen, pixels[0], pixels[1]);
    if (shape === 'area') {
      pen.closePath();
      sheet.fill(COLOURS[colour], 0.18);
    }
    sheet.stroke(OUTLINE, 5.5, 0.75);
    sheet.stroke(COLOURS[colour], 3);
  }
  pen.restore();
}

/** The presenter's pointer, in a colour that no side and no drawing has. */
export function paintPointer(sheet: Sheet, [east, north]: Point, name: string): void {
  const [x, y] = [sheet.x(east), sheet.y(north)];
  sheet.pen.save();
  sheet.circle(x, y, 15);
  sheet.fill(POINTER, 0.25);
  sheet.circle(x, y, 5.5);
  sheet.fill(POINTER);
  sheet.stroke('#ffffff', 1.5);
  write(sheet, name, [x + 18, y + 14], '#ffffff', 12, 'left');
  sheet.pen.restore();
}

function traceHead(pen: CanvasRenderingContext2D, [tailX, tailY]: Point, [x, y]: Point): void {
  const back = Math.atan2(tailY - y, tailX - x);
  const length = Math.min(HEAD_PIXELS, Math.hypot(tailX - x, tailY - y) / 2);
  const barb = (turn: number): Point => [x + length * Math.cos(back + turn), y + length * Math.sin(back + turn)];
  pen.moveTo(...barb(-HEAD_ANGLE));
  pen.lineTo(x, y);
  pen.lineTo(...barb(HEAD_ANGLE));
}

function write({ pen }: Sheet, text: string, at: Point, colour: string, size: number, align: CanvasTextAlign): void {
  pen.font = `600 ${size}px Inter, system-ui, sans-serif`;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 4;
  pen.strokeStyle = OUTLINE;
  pen.strokeText(text, ...at);
  pen.fillStyle = colour;
  pen.fillText(text, ...at);
}
