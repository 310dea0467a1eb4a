import type { Chunk, Life, Seat, Stance } from '../recording/Chunk';
import type { Position } from '../recording/types';
import { clamp } from './clamp';
import type { Faction } from './factions';
import type { Place } from './grid';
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
  /** Whether its row has no position, so that it stands where it was last seen. */
  lost: boolean;
  /** Metres a second. */
  speed: number;
  /** Metres a second upwards, as heights were recorded. */
  climb: number;
  life: Life;
  stance: Stance;
  /** The bearing of a vehicle's main gun, where it is known. */
  turret: number | undefined;
  /** In degrees, where they are known: the gun above the horizon, the nose up, and the right side down. */
  gunElevation?: number;
  pitch?: number;
  roll?: number;
  /** Where it has come from and is going, and the share of the way, if the two frames are far apart. */
  leg?: { from: Place; to: Place; share: number };
  mounted: boolean;
  crew: Seat[];
  vehicle: Actor | undefined;
}

/** Everyone at one moment, less spectators and drones' crews. It does not depend on the way there. */
export interface Scene {
  ms: number;
  frame: number;
  actors: Map<number, Actor>;
  /** Whether the positions have stopped, so that nothing is known of anyone. */
  blank?: boolean;
  /** In a scene as one side knew it, everyone who is not its friend. Their past is not shown, nor their fire if they are left out. */
  strangers?: ReadonlySet<number>;
}

/** What a tick's rows do not say. */
export interface Hindsight {
  /** Those who have been killed, though their rows may not show it yet. */
  fallen?: ReadonlySet<number>;
  lastSeen?(id: number): Position | undefined;
}

export const EMPTY_SCENE: Scene = { ms: 0, frame: 0, actors: new Map() };

const TOP_SPEED = { foot: 14, surface: 80, air: 700 };
/** Allows for lag, and for stepping out of a vehicle. */
const SLACK_METRES = 12;
/** Metres a second downwards: faster than on any slope. */
const FREEFALL = 15;
/** Between frames this far apart, whatever is faster than a runner would turn sharp corners on straight lines. */
const CURVED_FROM_SECONDS = 2;
const CURVED_FROM_SPEED = 7;

export function mayFly({ role }: Identity): boolean {
  return role === 'heli' || role === 'plane';
}

/** Whether it is an aircraft, a parachute or someone who is falling, and so need not be on the ground. */
export function isAirborneKind({ identity, stance, climb }: Actor): boolean {
  return mayFly(identity) || identity.role === 'parachute' || stance === 'falling' || climb < -FREEFALL;
}

/** Whether a move is too far to have been travelled. */
export function isTeleport(identity: Identity, mounted: boolean, metres: number, seconds: number): boolean {
  if (metres <= SLACK_METRES) return false;
  const flies = mounted || mayFly(identity);
  const speed = flies ? TOP_SPEED.air : identity.kind === 'vehicle' ? TOP_SPEED.surface : TOP_SPEED.foot;
  return metres > SLACK_METRES + speed * seconds;
}

/** The scene at `ms`, which lies at or after the tick `from`. Without a tick `to`, everyone stands still. */
export function buildScene(
  roster: Roster,
  ms: number,
  from: Tick,
  to: Tick | undefined,
  { fallen, lastSeen }: Hindsight = {},
): Scene {
  const { chunk, index } = from;
  const frame = chunk.frames[index];
  const seconds = to ? (to.ms - from.ms) / 1000 : 0;
  const share = seconds > 0 ? clamp((ms - from.ms) / 1000 / seconds, 0, 1) : 0;
  const actors = new Map<number, Actor>();
  const crewed: Actor[] = [];
  const lost: Actor[] = [];

  for (const track of chunk.tracks) {
    const identity = index >= track.firstTick && index <= track.lastTick && roster.identity(track.id, frame);
    if (!identity || identity.nobody === 'spectator' || identity.nobody === 'droneCrew') continue;
    const row = track.rowOffset + index;
    const turret = chunk.turret(row);
    const attitude = chunk.attitude(row);
    const actor: Actor = {
      identity,
      faction: identity.faction,
      east: chunk.east[row] / 100,
      north: chunk.north[row] / 100,
      up: chunk.up[row] / 100,
      bearing: chunk.bearing[row],
      lost: !chunk.isPlaced(row),
      speed: 0,
      climb: 0,
      life: fallen?.has(track.id) ? 'dead' : chunk.life(row),
      stance: chunk.stance(row),
      turret: turret?.bearing,
      gunElevation: turret?.elevation,
      pitch: attitude?.pitch,
      roll: attitude?.roll,
      mounted: chunk.mounted(row),
      crew: chunk.crew(row),
      vehicle: undefined,
    };
    if (actor.lost) lost.push(actor);
    else if (to && seconds > 0) {
      const nextRow = to.chunk === chunk && to.index <= track.lastTick ? row + 1 : to.chunk.rowOf(track.id, to.index);
      const respawns = chunk.life(row) === 'dead' && nextRow >= 0 && to.chunk.life(nextRow) !== 'dead';
      if (nextRow >= 0 && !respawns && to.chunk.isPlaced(nextRow)) {
        glide(actor, to.chunk, nextRow, share, seconds);
        if (seconds >= CURVED_FROM_SECONDS && actor.speed > CURVED_FROM_SPEED) curve(actor, from, to, share);
      }
    }
    actors.set(track.id, actor);
    if (actor.crew.length > 0) crewed.push(actor);
  }
  for (const vehicle of crewed) seatCrew(vehicle, actors);
  for (const actor of lost) {
    const { identity, vehicle } = actor;
    const [east, north, up] =
      vehicle && !vehicle.lost
        ? [vehicle.east, vehicle.north, vehicle.up]
        : (lastSeen?.(identity.id)?.map((centimetres) => centimetres / 100) ?? []);
    if (east === undefined) actors.delete(identity.id);
    else Object.assign(actor, { east, north, up });
  }
  return { ms, frame, actors };
}

function glide(actor: Actor, next: Chunk, row: number, share: number, seconds: number): void {
  const east = next.east[row] / 100 - actor.east;
  const north = next.north[row] / 100 - actor.north;
  const metres = Math.sqrt(east * east + north * north);
  if (isTeleport(actor.identity, actor.mounted, metres, seconds)) return;
  actor.east += east * share;
  actor.north += north * share;
  actor.climb = (next.up[row] / 100 - actor.up) / seconds;
  actor.up += actor.climb * seconds * share;
  actor.bearing = turned(actor.bearing, next.bearing[row], share);
  if (actor.turret !== undefined) actor.turret = turned(actor.turret, next.turret(row)?.bearing ?? actor.turret, share);
  const attitude = next.attitude(row);
  if (attitude && actor.pitch !== undefined && actor.roll !== undefined) {
    actor.pitch += (attitude.pitch - actor.pitch) * share;
    actor.roll = turned(actor.roll, attitude.roll, share);
  }
  actor.speed = metres / seconds;
}

/** Bends a straight move so that it leaves and arrives as the moves before and after it suggest: a Hermite curve. */
function curve(actor: Actor, from: Tick, to: Tick, share: number): void {
  const spotAt = ({ chunk, index }: Tick, step = 0) => {
    const row = chunk.rowOf(actor.identity.id, index + step);
    if (row < 0 || !chunk.isPlaced(row)) return undefined;
    const [east, north, up] = [chunk.east[row] / 100, chunk.north[row] / 100, chunk.up[row] / 100];
    return { east, north, up, ms: chunk.times[index + step] };
  };
  const [before, start, end, after] = [spotAt(from, -1), spotAt(from), spotAt(to), spotAt(to, 1)];
  if (!start || !end) return;
  actor.leg = { from: start, to: end, share };
  const length = Math.hypot(end.east - start.east, end.north - start.north);
  const ends = [
    [before, start, share * (1 - share) ** 2],
    [end, after, share ** 2 * (share - 1)],
  ] as const;
  for (const [one, other, weight] of ends) {
    if (!one || !other) continue;
    const pace = (end.ms - start.ms) / (other.ms - one.ms);
    // A far longer move was a teleport or a sudden stop, and says nothing of this one.
    if (Math.hypot(other.east - one.east, other.north - one.north) * pace > 3 * length) continue;
    for (const axis of ['east', 'north', 'up'] as const)
      actor[axis] += (weight * ((other[axis] - one[axis]) * pace - (end[axis] - start[axis]))) / 2;
  }
}

/** By the shorter way round. */
function turned(from: number, to: number, share: number): number {
  return (from + (((to - from + 540) % 360) - 180) * share + 360) % 360;
}

function seatCrew(vehicle: Actor, actors: Map<number, Actor>): void {
  let claimed = false;
  for (const { id } of vehicle.crew) {
    const member = actors.get(id);
    if (member?.identity.kind !== 'unit') continue;
    member.vehicle = vehicle;
    if (!claimed && member.life !== 'dead' && !member.identity.nobody) {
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
    if (member && member.life !== 'dead' && !member.identity.nobody) living.push(member);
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
  const last = own.at(-1);
  const identity = living ?? begun.findLast(({ id, nobody }) => id === last?.id && (!nobody || !subject.isPlayer));
  return identity && { identity, actor: actorOf(identity) };
}
