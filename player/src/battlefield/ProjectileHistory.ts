import { between, countUpTo, msOf } from '../mission/binarySearch';
import { type Spot, spotAt } from '../mission/grid';
import type { MarkerChange, ProjectileEvent } from '../recording/types';

export interface Waypoint {
  ms: number;
  place: Spot;
  /** Whether it lies here until the next point. */
  rests: boolean;
}

/** One thing that was thrown, launched or placed. */
export interface Projectile {
  kind?: string;
  owner?: number;
  /** That of its first event, by which its owner is known. */
  frame: number;
  colour?: string;
  path: Waypoint[];
}

/** A projectile at one moment. Just after its flight, it has only a trail. */
export interface Sighting {
  projectile: Projectile;
  place?: Spot;
  resting?: Waypoint;
  trail: Spot[];
}

/** A rocket's whole flight may fall between two frames, so its trail stays for a moment. */
const TRAIL_MS = 1500;

/** The whole path of every projectile, joined from its events, so that any moment is looked up and not played towards. */
export class ProjectileHistory {
  private readonly projectiles: Projectile[] = [];

  constructor(events: readonly (MarkerChange | ProjectileEvent)[]) {
    const unfinished = new Map<string, Projectile>();
    for (const event of events) {
      if (event.type !== 'projectile') continue;
      const { id, kind, owner, frame, colour, state } = event;
      let projectile = unfinished.get(id);
      if (!projectile) {
        projectile = { kind, owner, frame, colour, path: [] };
        this.projectiles.push(projectile);
        unfinished.set(id, projectile);
      }
      extend(projectile.path, event);
      if (state !== 'flying' && state !== 'resting') unfinished.delete(id);
    }
  }

  at(ms: number): Sighting[] {
    const sightings: Sighting[] = [];
    for (const projectile of this.projectiles) {
      const { path } = projectile;
      const last = path[path.length - 1];
      if (ms < path[0].ms || (!last.rests && ms >= last.ms + TRAIL_MS)) continue;
      const from = path[countUpTo(path, ms, msOf) - 1];
      const place = placeOn(path, ms);
      const trail = [placeOn(path, ms - TRAIL_MS), ...between(path, ms - TRAIL_MS, ms).map((at) => at.place), place];
      sightings.push({
        projectile,
        place,
        resting: from.rests ? from : undefined,
        trail: trail.filter((at) => at !== undefined),
      });
    }
    return sightings;
  }
}

function extend(path: Waypoint[], { ms, state, path: news }: ProjectileEvent): void {
  for (const [index, [msBefore, ...position]] of news.entries()) {
    const before = path.at(-1);
    const place = spotAt(position);
    const rests = state === 'resting' && index === news.length - 1;
    const hasStayed = before?.rests && before.place.east === place.east && before.place.north === place.north;
    if (hasStayed && rests) continue;
    // What has only lain there lasts until its event, even if that repeats the old point's time.
    const time = hasStayed && news.length === 1 ? ms : ms - msBefore;
    path.push({ ms: Math.max(time, before?.ms ?? time), place, rests });
  }
}

function placeOn(path: Waypoint[], ms: number): Spot | undefined {
  const reached = countUpTo(path, ms, msOf);
  const [from, to]: (Waypoint | undefined)[] = [path[reached - 1], path[reached]];
  if (from?.rests) return from.place;
  if (!from || !to) return undefined;
  const share = (ms - from.ms) / (to.ms - from.ms);
  const along = (axis: keyof Spot) => from.place[axis] + (to.place[axis] - from.place[axis]) * share;
  return { east: along('east'), north: along('north'), up: along('up') };
}
