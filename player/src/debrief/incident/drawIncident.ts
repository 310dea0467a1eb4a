import type { LogEntry } from '../../mission/log';
import type { Actor, Scene } from '../../mission/scene';
import { RANK, shortened } from '../../rendering/labels';
import { RADIANS, type Surface } from '../../rendering/Surface';
import { formatMetres } from '../wording';
import { HALF_VIEW_DEGREES, hasOwnFacing, placesOfBlow } from './circumstances';

const RING_PIXELS = 17;
const CONE_PIXELS = 90;
/** Further from the kill than this, the two have nothing to do with each other. */
const RELEVANT_MS = 60_000;

/** Picks out the two parties, each with the arc that they faced, and the line of the blow. */
export function drawIncident(surface: Surface, scene: Scene, kill: LogEntry, metres: number | undefined): void {
  const blowMs = kill.loss?.blowMs ?? kill.ms;
  if (scene.ms < blowMs - RELEVANT_MS || scene.ms > kill.ms + RELEVANT_MS) return;
  const parties = [kill.by, kill.victim].flatMap((identity) => scene.actors.get(identity?.id ?? -1) ?? []);
  const pixels = parties.map((actor) => surface.project(actor.vehicle ?? actor));
  for (const [index, actor] of parties.entries()) {
    const [x, y] = pixels[index];
    if (hasOwnFacing(actor)) drawCone(surface, actor, x, y);
    surface.circle(x, y, RING_PIXELS);
    surface.stroke(surface.palette.accent, 2);
    const text = shortened(actor.identity.name);
    surface.labels.push({ x, y, radius: RING_PIXELS, text, colour: surface.palette.accent, rank: RANK.selected });
  }
  const ends = kill.loss ? placesOfBlow(kill.loss).map((place) => surface.project(place)) : pixels;
  if (ends.length === 2) drawRange(surface, ends[0], ends[1], scene.ms >= blowMs, metres);
}

function drawCone(surface: Surface, { faction, bearing, east, north }: Actor, x: number, y: number): void {
  const { context, palette } = surface;
  const colour = palette.legible(faction.colour);
  const [from, to] = [-1, 1].map((edge) => {
    const angle = (bearing + edge * HALF_VIEW_DEGREES) * RADIANS;
    const [edgeX, edgeY] = surface.project({ east: east + Math.sin(angle), north: north + Math.cos(angle) });
    return Math.atan2(edgeY - y, edgeX - x);
  });
  const glow = context.createRadialGradient(x, y, RING_PIXELS, x, y, CONE_PIXELS);
  glow.addColorStop(0, `${colour}a0`);
  glow.addColorStop(1, `${colour}08`);
  context.beginPath();
  context.arc(x, y, RING_PIXELS, to, from, true);
  context.arc(x, y, CONE_PIXELS, from, to);
  context.fillStyle = glow;
  context.fill();
}

/** Dotted until the blow, and from then on an arrow. */
function drawRange(surface: Surface, [fromX, fromY]: number[], [toX, toY]: number[], struck: boolean, metres?: number) {
  const { context, palette } = surface;
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (length < 3 * RING_PIXELS) return;
  const [alongX, alongY] = [(toX - fromX) / length, (toY - fromY) / length];
  const [tipX, tipY] = [toX - alongX * RING_PIXELS, toY - alongY * RING_PIXELS];
  surface.line(fromX + alongX * RING_PIXELS, fromY + alongY * RING_PIXELS, tipX, tipY);
  for (const side of struck ? [-5, 5] : []) {
    context.moveTo(tipX, tipY);
    context.lineTo(tipX - alongX * 11 - alongY * side, tipY - alongY * 11 + alongX * side);
  }
  // A casing, or on a map it would pass for a contour.
  surface.stroke(palette.outline, struck ? 6 : 4, 0.7);
  context.setLineDash(struck ? [] : [2, 5]);
  surface.stroke(palette.accent, struck ? 2.5 : 1.5);
  context.setLineDash([]);
  if (metres === undefined) return;
  const [x, y] = [(fromX + toX) / 2, (fromY + toY) / 2];
  surface.labels.push({ x, y, radius: 6, text: formatMetres(metres), colour: palette.accent, rank: RANK.selected });
}
