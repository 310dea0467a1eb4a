import type { Marker } from '../archive/types';
import { isProjectile } from '../mission/MarkerHistory';
import { clamp, remembered } from '../mission/search';
import { RANK, shortened } from './labels';
import { RADIANS, type Sheet } from './Sheet';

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
export function drawMarkers(sheet: Sheet, markers: Marker[]): void {
  for (const marker of markers) if (marker.shape === 'rectangle' || marker.shape === 'ellipse') drawArea(sheet, marker);
  for (const marker of markers) if (marker.shape === 'line') drawLine(sheet, marker);
  for (const marker of markers) {
    if (isProjectile(marker)) drawProjectile(sheet, marker);
    else if (!marker.shape || marker.shape === 'icon') drawIcon(sheet, marker);
  }
}

function opacity(marker: Marker): number {
  return clamp((marker.alpha ?? 100) / 100, 0, 1);
}

function label(sheet: Sheet, { text, colour }: Marker, [x, y]: number[], radius: number, rank: number): void {
  if (!text || !sheet.shows(x, y)) return;
  sheet.labels.push({ x, y, radius, rank, text: shortened(text), colour: sheet.palette.legibleText(colour) });
}

function drawArea(sheet: Sheet, marker: Marker): void {
  const { pen, metresPerPixel } = sheet;
  const [x, y] = sheet.pixel(marker.position);
  const halfWidth = Math.abs(marker.width ?? 0) / 100 / metresPerPixel;
  const halfHeight = Math.abs(marker.height ?? 0) / 100 / metresPerPixel;
  if (!sheet.shows(x, y, halfWidth + halfHeight)) return;

  pen.save();
  pen.translate(x, y);
  pen.rotate((marker.bearing ?? 0) * RADIANS);
  pen.beginPath();
  if (marker.shape === 'ellipse') pen.ellipse(0, 0, halfWidth, halfHeight, 0, 0, 2 * Math.PI);
  else pen.rect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
  const colour = sheet.palette.legible(marker.colour);
  const brush = marker.brush?.toLowerCase() ?? '';
  const lines = HATCHES.get(brush);
  if (brush !== 'border') sheet.fill(lines ? hatch(pen, lines, colour) : colour, AREA_OPACITY * opacity(marker));
  sheet.stroke(colour, 1, 0.3 + 0.4 * opacity(marker));
  pen.restore();
  label(sheet, marker, [x, y - Math.min(halfWidth, halfHeight) - 10], 0, RANK.area);
}

function hatch(target: CanvasRenderingContext2D, lines: string, colour: string): CanvasPattern {
  return remembered(patterns, colour + lines, () => {
    const tile = Object.assign(document.createElement('canvas'), { width: HATCH_SIZE, height: HATCH_SIZE });
    const pen = tile.getContext('2d') as CanvasRenderingContext2D;
    pen.strokeStyle = colour;
    pen.stroke(new Path2D(lines));
    return target.createPattern(tile, 'repeat') as CanvasPattern;
  });
}

function drawLine(sheet: Sheet, marker: Marker): void {
  const pixels = (marker.points ?? []).map((point) => sheet.pixel(point));
  if (pixels.length === 0) return;
  sheet.pen.beginPath();
  for (const [x, y] of pixels) sheet.pen.lineTo(x, y);
  sheet.stroke(sheet.palette.legible(marker.colour), 2.5, 0.55 * opacity(marker));
  label(sheet, marker, pixels[pixels.length >> 1], 6, RANK.marker);
}

function drawIcon(sheet: Sheet, marker: Marker): void {
  const [x, y] = sheet.pixel(marker.position);
  if (!sheet.shows(x, y)) return;
  // From afar, hundreds of players' notes would bury the forces.
  const distance = clamp(1.15 - sheet.metresPerPixel / 14, 0.6, 1);
  const scale = clamp((marker.width ?? 100) / 100, 0.6, 2) * distance;
  if (!INVISIBLE_ICON.test(marker.icon ?? '')) {
    const sprite = sheet.sprites.marker(marker.icon ?? '', sheet.palette.legible(marker.colour));
    sheet.pen.globalAlpha = opacity(marker) * distance;
    sheet.stampTurned(sprite, x, y, marker.bearing ?? 0, scale);
    sheet.pen.globalAlpha = 1;
  }
  if (sheet.metresPerPixel < FURTHEST_ICON_LABELS) label(sheet, marker, [x, y], 6 * scale, RANK.marker);
}

function drawProjectile(sheet: Sheet, marker: Marker): void {
  sheet.circle(...sheet.pixel(marker.position), 3);
  sheet.fill(sheet.palette.blast);
  sheet.stroke(sheet.palette.outline, 1);
}
