import type { Pixel, Surface } from '../../rendering/Surface';
import type { Spot } from '../types';

export function pixelOf(surface: Surface, [east, north]: Spot): Pixel {
  return surface.project({ east, north });
}

/** Strokes the current path over a casing, which parts it from any map. */
export function strokeCased(surface: Surface, colour: string, width: number, dashes: number[] = [], alpha = 1): void {
  const { context } = surface;
  context.save();
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.setLineDash(dashes);
  surface.stroke(surface.palette.outline, width + 2.5, 0.8 * alpha);
  surface.stroke(colour, width, alpha);
  context.restore();
}

/** Where someone died. */
export function drawCross(surface: Surface, x: number, y: number, reach: number, colour: string): void {
  surface.line(x - reach, y - reach, x + reach, y + reach);
  surface.context.moveTo(x + reach, y - reach);
  surface.context.lineTo(x - reach, y + reach);
  strokeCased(surface, colour, 1 + reach / 3);
}
