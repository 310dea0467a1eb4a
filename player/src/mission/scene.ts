import type { Chunk, Life, Seat } from '../recording/Chunk';
import { clamp } from './clamp';
import type { Faction } from './factions';
import type { Identity, Roster, Subject } from './Roster';

/** One sampled frame. */
export interface Tick {
  chunk: Chunk;
  index: number;
  ms: number;
}

/** A unit or vehicle at one moment, in metres. */
export interface Actor {
  identity: Identity;
  /** A vehicle takes its crew's. */
  faction: Faction;
  east: number;
  north: number;
  up: number;
  bearing: number;
  /** Metres a second. */
  speed: number;
  life: Life;
  mounted: boolean;
  crew: Seat[];
  vehicle: Actor | undefined;
}

/** Everyone at one moment. It is made from the two ticks around it alone, so it cannot depend on the way there. */
export interface Scene {
  ms: number;
  frame: number;
  actors: Map<number, Actor>;
}

export const EMPTY_SCENE: Scene = { ms: 0, frame: 0, actors: new Map() };

const TOP_SPEED = { foot: 14, surface: 80, air: 700 };
/** Allows for lag, and for stepping out of a vehicle. */
const SLACK_METRES = 12;

/** Whether a move is too far to have been travelled. */
export function isTeleport(identity: Identity, mounted: boolean, metres: number, seconds: number): boolean {
  if (metres <= SLACK_METRES) return false;
  const flies = mounted || identity.role === 'heli' || identity.role === 'plane';
  const speed = flies ? TOP_SPEED.air : identity.kind === 'vehicle' ? TOP_SPEED.surface : TOP_SPEED.foot;
  return metres > SLACK_METRES + speed * seconds;
}

/** The scene at `ms`, which lies at or after the tick `from`. Without a tick `to`, everyone stands still. */
export function buildScene(roster: Roster, ms: number, from: Tick, to: Tick | undefined): Scene {
  const { chunk, index } = from;
  const frame = chunk.frames[index];
  const seconds = to ? (to.ms - from.ms) / 1000 : 0;
  const share = seconds > 0 ? clamp((ms - from.ms) / 1000 / seconds, 0, 1) : 0;
  const actors = new Map<number, Actor>();
  const crewed: Actor[] = [];

  for (const track of chunk.tracks) {
    const identity = index >= track.firstTick && index <= track.lastTick && roster.identity(track.id, frame);
    if (!identity) continue;
    const row = track.rowOffset + index;
    const actor: Actor = {
      identity,
      faction: identity.faction,
      east: chunk.east[row] / 100,
      north: chunk.north[row] / 100,
      up: chunk.up[row] / 100,
      bearing: chunk.bearing[row],
      speed: 0,
      life: chunk.life(row),
      mounted: chunk.mounted(row),
      crew: chunk.crew(row),
      vehicle: undefined,
    };
    if (to && seconds > 0) {
      const nextRow = to.chunk === chunk && to.index <= track.lastTick ? row + 1 : to.chunk.rowOf(track.id, to.index);
      if (nextRow >= 0) glide(actor, to.chunk, nextRow, share, seconds);
    }
    actors.set(track.id, actor);
    if (actor.crew.length > 0) crewed.push(actor);
  }
  for (const vehicle of crewed) seatCrew(vehicle, actors);
  return { ms, frame, actors };
}

function glide(actor: Actor, next: Chunk, row: number, share: number, seconds: number): void {
  const east = next.east[row] / 100 - actor.east;
  const north = next.north[row] / 100 - actor.north;
  const metres = Math.sqrt(east * east + north * north);
  const respawns = actor.life === 'dead' && next.life(row) !== 'dead';
  if (respawns || isTeleport(actor.identity, actor.mounted, metres, seconds)) return;
  const turn = ((next.bearing[row] - actor.bearing + 540) % 360) - 180;
  actor.east += east * share;
  actor.north += north * share;
  actor.up += (next.up[row] / 100 - actor.up) * share;
  actor.bearing = (actor.bearing + turn * share + 360) % 360;
  actor.speed = metres / seconds;
}

function seatCrew(vehicle: Actor, actors: Map<number, Actor>): void {
  let claimed = false;
  for (const { id } of vehicle.crew) {
    const member = actors.get(id);
    if (member?.identity.kind !== 'unit') continue;
    member.vehicle = vehicle;
    if (!claimed && member.life !== 'dead') {
      vehicle.faction = member.faction;
      claimed = true;
    }
  }
}

/** Those aboard who are not dead. */
export function livingCrew(vehicle: Actor, scene: Scene): Actor[] {
  const living: Actor[] = [];
  for (const { id } of vehicle.crew) {
    const member = scene.actors.get(id);
    if (member && member.life !== 'dead') living.push(member);
  }
  return living;
}

export interface Whereabouts {
  identity: Identity;
  /** Missing while they are not in the world. */
  actor?: Actor;
}

/** The life that a subject is leading in a scene, else their last. Before their first, there is none. */
export function locate(subject: Subject, scene: Scene): Whereabouts | undefined {
  const begun = subject.identities.filter((identity) => identity.fromFrame <= scene.frame);
  const own = subject.isPlayer ? begun.filter((identity) => identity.player) : begun;
  const actorOf = (identity: Identity) => {
    const actor = scene.actors.get(identity.id);
    return actor?.identity === identity ? actor : undefined;
  };
  const living = own.findLast((identity) => (actorOf(identity)?.life ?? 'dead') !== 'dead');
  // The body that they had last may since have passed to the AI.
  const identity = living ?? begun.findLast(({ id }) => id === own.at(-1)?.id);
  return identity && { identity, actor: actorOf(identity) };
}
