import type { Faction } from '../mission/factions';
import { getOrCreate } from '../mission/getOrCreate';
import { type Actor, isTeleport, type Scene, type Tick } from '../mission/scene';
import type { Tracks } from '../mission/Tracks';
import type { EntitySymbol } from '../rendering/Renderer';
import type { Surface } from '../rendering/Surface';
import type { Layout } from './layout';

const TRAIL_MS = 60_000;
const SELECTED_TRAIL_MS = 240_000;
const FINEST_STEP_MS = 2000;
/** A crowd gets coarser trails, so that they cost about the same however many there are. */
const MOST_POINTS = 2400;
/** With fewer, a trail would be a straight line that nobody walked. */
const FEWEST_POINTS_EACH = 3;
const SHORTEST_LEG_PIXELS = 3;

/** Where the living have been in the last minute. A squad's symbol gets the trail of its first member. */
export function drawTrails(
  surface: Surface,
  tracks: Tracks,
  { ms, strangers }: Scene,
  figures: EntitySymbol[],
  layout: Layout,
): void {
  const squadHeads = layout.squads.filter(({ x, y }) => surface.shows(x, y)).map(({ members }) => members[0]);
  const movers = [...figures, ...squadHeads].filter(
    ({ actor }) => actor.life !== 'dead' && !actor.identity.nobody && !strangers?.has(actor.identity.id),
  );
  const affordable = MOST_POINTS / Math.max(1, movers.length);
  if (affordable < FEWEST_POINTS_EACH) return;
  const stepMs = FINEST_STEP_MS * 2 ** Math.max(0, Math.ceil(Math.log2(TRAIL_MS / FINEST_STEP_MS / affordable)));
  const ticks = tracks.ticksBefore(ms, stepMs, Math.ceil(TRAIL_MS / stepMs));

  const byFaction = new Map<Faction, Actor[]>();
  for (const { actor } of movers) getOrCreate(byFaction, actor.faction, () => []).push(actor);
  for (const [faction, actors] of byFaction) {
    surface.context.beginPath();
    for (const actor of actors) traceTrail(surface, actor, ms, ticks);
    // Ground in its own colours is busier than the map.
    surface.stroke(surface.palette.legible(faction.colour), surface.solids ? 1.5 : 1, surface.solids ? 0.55 : 0.33);
  }
}

export function drawSelectedTrail(surface: Surface, tracks: Tracks, ms: number, actor: Actor): void {
  surface.context.beginPath();
  traceTrail(surface, actor, ms, tracks.ticksBefore(ms, FINEST_STEP_MS, SELECTED_TRAIL_MS / FINEST_STEP_MS));
  surface.stroke(surface.palette.accent, 1.5, 0.7);
}

/** Runs back from the actor, and stops where it appeared, respawned or was teleported. */
function traceTrail(surface: Surface, actor: Actor, now: number, ticks: Tick[]): void {
  let { east, north } = actor;
  let later = now;
  let [drawnX, drawnY] = surface.project(actor.vehicle ?? actor);
  // In 3D, how high a point is depends on what was there. Only vehicles are as they were.
  const point = actor.identity.kind === 'vehicle' ? { ...actor } : { east, north, up: 0 };
  let begun = false;
  let livedLater = false;
  for (const { chunk, index, ms } of ticks) {
    const row = chunk.rowOf(actor.identity.id, index);
    if (row < 0) return;
    const dead = chunk.life(row) === 'dead';
    if (dead && livedLater) return;
    livedLater = !dead;
    if (!chunk.isPlaced(row)) continue;
    const eastward = chunk.east[row] / 100 - east;
    const northward = chunk.north[row] / 100 - north;
    const metres = Math.sqrt(eastward * eastward + northward * northward);
    if (isTeleport(actor.identity, chunk.mounted(row), metres, (later - ms) / 1000)) return;
    east += eastward;
    north += northward;
    later = ms;

    point.east = east;
    point.north = north;
    point.up = chunk.up[row] / 100;
    const [x, y] = surface.project(point);
    if (Math.abs(x - drawnX) + Math.abs(y - drawnY) < SHORTEST_LEG_PIXELS) continue;
    if (!begun) surface.context.moveTo(drawnX, drawnY);
    surface.context.lineTo(x, y);
    begun = true;
    drawnX = x;
    drawnY = y;
  }
}
