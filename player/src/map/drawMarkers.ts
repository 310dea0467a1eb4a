import { clamp } from '../mission/clamp';
import { getOrCreate } from '../mission/getOrCreate';
import { isProjectile } from '../mission/MarkerHistory';
import type { Marker } from '../recording/types';
import { RANK, shortened } from '../rendering/labels';
import { RADIANS } from '../rendering/Surface';
import type { TopDownSurface } from '../rendering/TopDownSurface';

/** Mission makers use these for triggers and bare text, and the game shows no picture for them either. */
const INVISIBLE_ICON = /empty|zoneTrigger/i;
/** An area is a tint, however solid it is in the game, since people must show through it. */
const AREA_OPACITY = 0.3;

/** In metres a pixel. */
const FURTHEST_ICON_LABELS = 7;

const HATCH_SIZE = 10;
const ACROSS = 'M0 5.5h10';
const UPRIGHT = 'M5.5 0v10';
const RISING = 'M0 10L10 0';
const FALLING = 'M0 0L10 10';
const HATCHES = new Map([
  ['horizontal', ACROSS],
  ['vertical', UPRIGHT],
  ['grid', ACROSS + UPRIGHT],
  ['cross', ACROSS + UPRIGHT],
  ['fdiagonal', RISING],
  ['bdiagonal', FALLING],
  ['diaggrid', RISING + FALLING],
]);
const patterns = new Map<string, CanvasPattern>();

/** Areas go under lines, and lines under icons. */
export function drawMarkers(surface: TopDownSurface, markers: Marker[]): void {
  for (const marker of markers)
    if (marker.shape === 'rectangle' || marker.shape === 'ellipse') drawArea(surface, marker);
  for (const marker of markers) if (marker.shape === 'line') drawLine(surface, marker);
  for (const marker of markers) {
    if (isProjectile(marker)) drawProjectile(surface, marker);
    else if (!marker.shape || marker.shape === 'icon') drawIcon(surface, marker);
  }
}

function opacity(marker: Marker): number {
  return clamp((marker.alpha ?? 100) / 100, 0, 1);
}

function label(
  surface: TopDownSurface,
  { text, colour }: Marker,
  [x, y]: number[],
  radius: number,
  rank: number,
): void {
  if (!text || !surface.shows(x, y)) return;
  surface.labels.push({ x, y, radius, rank, text: shortened(text), colour: surface.palette.legibleText(colour) });
}

function drawArea(surface: TopDownSurface, marker: Marker): void {
  const { context, metresPerPixel } = surface;
  const [x, y] = surface.pixel(marker.position);
  const halfWidth = Math.abs(marker.width ?? 0) / 100 / metresPerPixel;
  const halfHeight = Math.abs(marker.height ?? 0) / 100 / metresPerPixel;
  if (!surface.shows(x, y, halfWidth + halfHeight)) return;

  context.save();
  context.translate(x, y);
  context.rotate((marker.bearing ?? 0) * RADIANS);
  context.beginPath();
  if (marker.shape === 'ellipse') context.ellipse(0, 0, halfWidth, halfHeight, 0, 0, 2 * Math.PI);
  else context.rect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
  const colour = surface.palette.legible(marker.colour);
  const brush = marker.brush?.toLowerCase() ?? '';
  const lines = HATCHES.get(brush);
  if (brush !== 'border') surface.fill(lines ? hatch(context, lines, colour) : colour, AREA_OPACITY * opacity(marker));
  surface.stroke(colour, 1, 0.3 + 0.4 * opacity(marker));
  context.restore();
  label(surface, marker, [x, y - Math.min(halfWidth, halfHeight) - 10], 0, RANK.area);
}

function hatch(target: CanvasRenderingContext2D, lines: string, colour: string): CanvasPattern {
  return getOrCreate(patterns, colour + lines, () => {
    const tile = Object.assign(document.createElement('canvas'), { width: HATCH_SIZE, height: HATCH_SIZE });
    const context = tile.getContext('2d') as CanvasRenderingContext2D;
    context.strokeStyle = colour;
    context.stroke(new Path2D(lines));
    return target.createPattern(tile, 'repeat') as CanvasPattern;
  });
}

function drawLine(surface: TopDownSurface, marker: Marker): void {
  const pixels = (marker.points ?? []).map((point) => surface.pixel(point));
  if (pixels.length === 0) return;
  surface.context.beginPath();
  for (const [x, y] of pixels) surface.context.lineTo(x, y);
  surface.stroke(surface.palette.legible(marker.colour), 2.5, 0.55 * opacity(marker));
  label(surface, marker, pixels[pixels.length >> 1], 6, RANK.marker);
}

function drawIcon(surface: TopDownSurface, marker: Marker): void {
  const [x, y] = surface.pixel(marker.position);
  if (!surface.shows(x, y)) return;
  // From afar, hundreds of players' notes would bury the forces.
  const distance = clamp(1.15 - surface.metresPerPixel / 14, 0.6, 1);
  const scale = clamp((marker.width ?? 100) / 100, 0.6, 2) * distance;
  const { icon = '', symbol } = marker;
  if (symbol || !INVISIBLE_ICON.test(icon)) {
    const colour = surface.palette.legible(marker.colour);
    const sprite = symbol ? surface.sprites.militarySymbol(symbol, colour) : surface.sprites.marker(icon, colour);
    surface.context.globalAlpha = opacity(marker) * distance;
    surface.stampTurned(sprite, x, y, marker.bearing ?? 0, scale);
    surface.context.globalAlpha = 1;
  }
  if (surface.metresPerPixel < FURTHEST_ICON_LABELS) label(surface, marker, [x, y], 6 * scale, RANK.marker);
}

function drawProjectile(surface: TopDownSurface, marker: Marker): void {
  surface.circle(...surface.pixel(marker.position), 3);
  surface.fill(surface.palette.blast);
  surface.stroke(surface.palette.outline, 1);
}
