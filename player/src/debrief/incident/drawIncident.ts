import { RANK, shortened } from '../../map/labels';
import { RADIANS, type Sheet } from '../../map/Sheet';
import type { LogEntry } from '../../mission/log';
import type { Actor, Scene } from '../../mission/scene';
import { formatMetres } from '../wording';
import { HALF_VIEW_DEGREES, hasOwnFacing } from './study';

const RING_PIXELS = 17;
const CONE_PIXELS = 90;
/** Further from the kill than this, the two have nothing to do with each other. */
const RELEVANT_MS = 60_000;

/** Picks out the two parties, each with the arc that they faced, and the range between them. */
export function drawIncident(sheet: Sheet, scene: Scene, kill: LogEntry, metres: number | undefined): void {
  if (Math.abs(scene.ms - kill.ms) > RELEVANT_MS) return;
  const parties = [kill.by, kill.victim].flatMap((identity) => scene.actors.get(identity?.id ?? -1) ?? []);
  const pixels = parties.map((actor) => pixelOf(sheet, actor));
  for (const [index, actor] of parties.entries()) {
    const [x, y] = pixels[index];
    if (hasOwnFacing(actor)) drawCone(sheet, actor, x, y);
    sheet.circle(x, y, RING_PIXELS);
    sheet.stroke(sheet.palette.accent, 2);
    const text = shortened(actor.identity.name);
    sheet.labels.push({ x, y, radius: RING_PIXELS, text, colour: sheet.palette.accent, rank: RANK.selected });
  }
  if (pixels.length === 2) drawRange(sheet, pixels[0], pixels[1], scene.ms >= kill.ms, metres);
}

function pixelOf(sheet: Sheet, actor: Actor): number[] {
  const { east, north } = actor.vehicle ?? actor;
  return [sheet.x(east), sheet.y(north)];
}

function drawCone(sheet: Sheet, { faction, bearing }: Actor, x: number, y: number): void {
  const { pen, palette } = sheet;
  const colour = palette.legible(faction.colour);
  const [from, to] = [-1, 1].map((edge) => (bearing - 90 + edge * HALF_VIEW_DEGREES) * RADIANS);
  const glow = pen.createRadialGradient(x, y, RING_PIXELS, x, y, CONE_PIXELS);
  glow.addColorStop(0, `${colour}a0`);
  glow.addColorStop(1, `${colour}08`);
  pen.beginPath();
  pen.arc(x, y, RING_PIXELS, to, from, true);
  pen.arc(x, y, CONE_PIXELS, from, to);
  pen.fillStyle = glow;
  pen.fill();
}

/** Dotted until the kill, and from then on an arrow. */
function drawRange(sheet: Sheet, [fromX, fromY]: number[], [toX, toY]: number[], struck: boolean, metres?: number) {
  const { pen, palette } = sheet;
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (length < 3 * RING_PIXELS) return;
  const [alongX, alongY] = [(toX - fromX) / length, (toY - fromY) / length];
  const [tipX, tipY] = [toX - alongX * RING_PIXELS, toY - alongY * RING_PIXELS];
  sheet.line(fromX + alongX * RING_PIXELS, fromY + alongY * RING_PIXELS, tipX, tipY);
  for (const side of struck ? [-5, 5] : []) {
    pen.moveTo(tipX, tipY);
    pen.lineTo(tipX - alongX * 11 - alongY * side, tipY - alongY * 11 + alongX * side);
  }
  // A casing, or on a map it would pass for a contour.
  sheet.stroke(palette.outline, struck ? 6 : 4, 0.7);
  pen.setLineDash(struck ? [] : [2, 5]);
  sheet.stroke(palette.accent, struck ? 2.5 : 1.5);
  pen.setLineDash([]);
  if (metres === undefined) return;
  const [x, y] = [(fromX + toX) / 2, (fromY + toY) / 2];
  sheet.labels.push({ x, y, radius: 6, text: formatMetres(metres), colour: palette.accent, rank: RANK.selected });
}
