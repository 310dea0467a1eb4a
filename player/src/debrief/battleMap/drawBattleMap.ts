import { t } from '../../messages/t';
import { clamp } from '../../mission/clamp';
import { type Display, showsFaction } from '../../rendering/display';
import { type Circle, shortened } from '../../rendering/labels';
import type { Surface } from '../../rendering/Surface';
import type { BattleMap, Debrief } from '../types';
import { factionOf } from '../wording';
import { Curve } from './Curve';
import { drawArrow, drawCarrier, SHORTEST_ARROW_PIXELS } from './drawArrow';
import { drawKey } from './drawKey';
import { drawGround, groundsOf } from './heldGround';
import { Plates } from './Plates';
import { drawCross, pixelOf } from './symbols';

/** On a desktop. The weightiest get them. */
const MOST_LABELS = 8;
const FAINT = 0.3;
const SAMPLE_PIXELS = 12;
const MOST_SAMPLES = 300;
const NEAR_LOSSES_PIXELS = 26;
/** Where along the visible part of an arrow its label may go, the best first. */
const LABEL_SHARES = [0.3, 0.15, 0.5, 0, 0.7];

/** Who went where, what was held and where the losses fell, as in a history book. */
export function drawBattleMap(surface: Surface, debrief: Debrief, whole: BattleMap, display: Display): void {
  const { palette } = surface;
  const map = shownOf(whole, debrief, display);
  const scale = scaleOf(surface);
  const colourOf = (force: number) => palette.legible(factionOf(debrief, force).colour);
  const plates = new Plates(surface);

  const grounds = groundsOf(surface, map, scale);
  for (const ground of grounds) {
    drawGround(surface, ground, colourOf(ground.force));
    // Covering one costs as much as covering a good part of an arrow.
    plates.avoid([...ground.circles, ...ground.circles, ...ground.circles]);
    surface.obstacles.push(...ground.circles);
  }

  const arrows = arrowsOf(surface, map);
  // The weightiest go underneath, where they hide no other.
  for (const { curve, kind, width, force } of arrows)
    if (curve.length >= SHORTEST_ARROW_PIXELS) drawArrow(surface, curve, kind, width, colourOf(force));
  const anchors = arrows.map(({ curve, kind, width, force }) => {
    const seen = samplesOf(curve, width).filter(({ x, y }) => surface.shows(x, y, -20));
    plates.avoid(seen);
    surface.obstacles.push(...seen);
    if (seen.length === 0) return [];
    const at = (share: number) => seen[Math.floor(share * (seen.length - 1))];
    const { distance } = at(curve.length < 80 ? 0 : 0.5);
    const carrier = drawCarrier(surface, curve, distance, kind, factionOf(debrief, force), scale);
    if (carrier) plates.keepOff(carrier.x, carrier.y, carrier.radius);
    const [tipX, tipY] = curve.at(curve.length - width / 2);
    plates.keepOff(tipX, tipY, 0.8 * width);
    return [...(carrier ? [carrier] : []), ...LABEL_SHARES.map(at)];
  });

  for (const { x, y, force, deaths } of gatheredLosses(surface, map)) {
    const reach = Math.min(11, 3 + 1.3 * Math.sqrt(deaths)) * Math.max(0.85, scale);
    const colour = palette.legibleText(factionOf(debrief, force).colour);
    drawCross(surface, x, y, reach, colour);
    plates.keepOff(x, y, reach + 3);
    if (deaths === 1) continue;
    const count = surface.sprites.label(`${deaths}`, colour, '800 13px');
    surface.stamp(count, x + reach + 2 + count.width / 2, y);
    plates.keepOff(x + reach + 2 + count.width / 2, y, count.width / 2);
  }

  drawKey(surface, plates, debrief, map);
  if (display.labels === 'none') return;
  const named = [
    ...arrows.flatMap((arrow, index) =>
      arrow.kind === 'flight' ? [] : { ...arrow, anchors: anchors[index], weight: 2 * arrow.units },
    ),
    ...grounds.map((ground) => ({ ...ground, anchors: ground.circles, weight: ground.units * (ground.fell ? 2 : 1) })),
  ];
  for (const part of named.sort((a, b) => b.weight - a.weight).slice(0, Math.round(MOST_LABELS * scale)))
    plates.place(nameOf(part, debrief), colourOf(part.force), part.anchors);
}

/** Only the arrows, as a guide under the forces while they move. */
export function drawFaintArrows(surface: Surface, debrief: Debrief, map: BattleMap, display: Display): void {
  for (const { curve, kind, width, force } of arrowsOf(surface, shownOf(map, debrief, display))) {
    const colour = surface.palette.legible(factionOf(debrief, force).colour);
    if (curve.length >= SHORTEST_ARROW_PIXELS) drawArrow(surface, curve, kind, width, colour, FAINT);
  }
}

function shownOf({ arrows, positions, losses }: BattleMap, debrief: Debrief, display: Display): BattleMap {
  const shown = ({ force }: { force: number }) => showsFaction(display, factionOf(debrief, force));
  return { arrows: arrows.filter(shown), positions: positions.filter(shown), losses: losses.filter(shown) };
}

/** Symbols shrink on a phone, and grow on a projector. */
function scaleOf({ width, height }: Surface): number {
  return clamp(Math.sqrt(width * height) / 850, 0.65, 1.25);
}

function arrowsOf(surface: Surface, { arrows }: BattleMap) {
  return arrows
    .filter(({ points }) => points.length > 1)
    .map((arrow) => ({
      ...arrow,
      curve: new Curve(arrow.points.map((spot) => pixelOf(surface, spot))),
      width: Math.min(28, 3 + 3 * Math.sqrt(arrow.units)) * scaleOf(surface),
    }));
}

function samplesOf(curve: Curve, width: number): (Circle & { distance: number })[] {
  const count = clamp(Math.ceil(curve.length / SAMPLE_PIXELS), 1, MOST_SAMPLES);
  return Array.from({ length: count + 1 }, (_, step) => {
    const distance = (curve.length * step) / count;
    const [x, y] = curve.at(distance);
    return { x, y, distance, radius: 1 + (width / 2) * Math.sqrt(step / count) };
  });
}

/** From afar, a side's crosses that would cover each other become one, and another side's steps aside. */
function gatheredLosses(surface: Surface, { losses }: BattleMap) {
  const gathered: { x: number; y: number; force: number; deaths: number }[] = [];
  for (const { at, force, deaths } of losses.toSorted((a, b) => b.deaths - a.deaths)) {
    const [x, y] = pixelOf(surface, at);
    const near = gathered.filter((other) => Math.hypot(other.x - x, other.y - y) < NEAR_LOSSES_PIXELS);
    const own = near.find((other) => other.force === force);
    const covered = near.find((other) => Math.abs(other.y - y) < 17);
    if (own) own.deaths += deaths;
    else gathered.push({ x, y: covered ? covered.y + (y < covered.y ? -17 : 17) : y, force, deaths });
  }
  return gathered;
}

function nameOf({ squads, units }: { squads: number[]; units: number }, debrief: Debrief): string {
  if (squads.length === 1) return t('battleMap.named', { name: shortened(debrief.squads[squads[0]].name), units });
  return t(squads.length === 0 ? 'battleMap.soldiers' : 'battleMap.squads', { count: squads.length, units });
}
