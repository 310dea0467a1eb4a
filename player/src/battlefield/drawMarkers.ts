import { clamp } from '../mission/clamp';
import { factionLookup } from '../mission/factions';
import { getOrCreate } from '../mission/getOrCreate';
import { type DatedMarker, isProjectile } from '../mission/MarkerHistory';
import type { Marker } from '../recording/types';
import { RANK, shortened } from '../rendering/labels';
import { iconSymbol, MARKER_SYMBOLS, type MarkerSymbol, militarySymbol } from '../rendering/markerSymbols';
import { RADIANS } from '../rendering/Surface';
import type { TopDownSurface } from '../rendering/TopDownSurface';
import { freshness, prominence } from './prominence';

/** An area is a tint, however solid it is in the game, since people must show through it. */
const AREA_OPACITY = 0.3;

/** Slanted, so that what someone wrote is not taken for someone's name. */
const LABEL_FONT = 'italic 11px';
/** Several people often report the same thing. */
const SAME_LABEL_PIXELS = 90;
const MOST_ICONS = 1000;

const symbols = new Map<string, MarkerSymbol>();
const defaultFaction = factionLookup([]);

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
export function drawMarkers(surface: TopDownSurface, markers: DatedMarker[], ms: number): void {
  for (const marker of markers)
    if (marker.shape === 'rectangle' || marker.shape === 'ellipse') drawArea(surface, marker);
  for (const marker of markers) if (marker.shape === 'line') drawLine(surface, marker, ms);
  for (const marker of markers) if (!marker.shape || marker.shape === 'icon') drawIcon(surface, marker, ms);
}

function opacity(marker: Marker): number {
  return clamp((marker.alpha ?? 100) / 100, 0, 1);
}

function label(
  surface: TopDownSurface,
  { text, colour }: Pick<Marker, 'text' | 'colour'>,
  [x, y]: number[],
  radius: number,
  rank: number,
): void {
  if (!text || !surface.shows(x, y)) return;
  const words = shortened(text);
  if (surface.labels.some((near) => near.text === words && Math.hypot(near.x - x, near.y - y) < SAME_LABEL_PIXELS))
    return;
  surface.labels.push({
    x,
    y,
    radius,
    rank,
    text: words,
    colour: surface.palette.legibleText(colour),
    font: LABEL_FONT,
  });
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
  // An area that fills the view would only stain the map, and its edge says all that there is to say.
  const tint = AREA_OPACITY * clamp(80 / Math.min(halfWidth, halfHeight), 0.25, 1);
  if (brush !== 'border') surface.fill(lines ? hatch(context, lines, colour) : colour, tint * opacity(marker));
  surface.stroke(colour, 1, 0.25 + 0.25 * opacity(marker));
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

function drawLine(surface: TopDownSurface, marker: DatedMarker, ms: number): void {
  const pixels = (marker.points ?? []).map((point) => surface.pixel(point));
  if (pixels.length === 0) return;
  surface.context.beginPath();
  for (const [x, y] of pixels) surface.context.lineTo(x, y);
  surface.stroke(surface.palette.legible(marker.colour), 2, (0.3 + 0.3 * freshness(marker, ms)) * opacity(marker));
  label(surface, marker, pixels[pixels.length >> 1], 6, RANK.marker);
}

function drawIcon(surface: TopDownSurface, marker: DatedMarker, ms: number): void {
  const [x, y] = surface.pixel(marker.position);
  if (!surface.shows(x, y)) return;
  const { context, palette, sprites } = surface;
  const symbol = symbolOf(marker);
  const shown = prominence(marker, symbol, ms, surface.metresPerPixel);
  if (shown.opacity === 0) return;
  const given = marker.colour || (symbol.side && defaultFaction(symbol.side).colour);
  const colour = symbol === MARKER_SYMBOLS.projectile ? palette.blast : palette.legible(given);
  const scale = clamp(((marker.width ?? 100) + (marker.height ?? 100)) / 200, 0.6, 2) * shown.scale;
  const bearing = symbol.turns ? (marker.bearing ?? 0) : 0;
  context.globalAlpha = opacity(marker) * shown.opacity;
  surface.stampTurned(sprites.glyph(symbol.path, colour, symbol.scale, symbol.dashedPath), x, y, bearing, scale);
  if (symbol.letter) surface.stampTurned(sprites.label(symbol.letter, colour), x, y, 0, scale);
  context.globalAlpha = 1;
  if (shown.labelled && !isProjectile(marker)) {
    // Where there is not room for all, the newest are kept.
    const rank = RANK.marker + (1 - freshness(marker, ms)) / 2;
    label(
      surface,
      { text: marker.text || symbol.caption, colour: given },
      [x, y],
      (symbol.minor ? 2 : 7) * scale,
      rank,
    );
  }
}

function symbolOf({ icon = '', symbol }: Marker): MarkerSymbol {
  if (symbols.size > MOST_ICONS) symbols.clear();
  return symbol ? militarySymbol(symbol) : getOrCreate(symbols, icon, () => iconSymbol(icon));
}
