import { t } from '../../messages/t';
import type { Surface } from '../../rendering/Surface';
import { PLAN_DASHES } from '../notes/plan';
import { COLOURS, type Drawing, type Point } from '../notes/types';
import { TEXT_PIXELS } from './geometry';

/** Under every colour, so that it shows on a light map as on a dark one. */
const OUTLINE = '#0b0e12';
const POINTER = '#ff4fd8';
const HEAD_PIXELS = 16;
const HEAD_ANGLE = 0.48;

export function paintDrawing(surface: Surface, { shape, colour, points, text, plan }: Drawing): void {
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
  if (shape === 'text')
    write(surface, plan ? t('plan.words', { text }) : text, pixels[0], COLOURS[colour], TEXT_PIXELS, 'center');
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
  context.font = `600 ${size}px Inter, system-ui, sans-serif`;
  context.textAlign = align;
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = OUTLINE;
  context.strokeText(text, ...at);
  context.fillStyle = colour;
  context.fillText(text, ...at);
}
