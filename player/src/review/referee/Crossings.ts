import { boundingExtent, containsXY, type Extent, intersectsSegment } from 'ol/extent';
import { linearRingContainsXY } from 'ol/geom/flat/contains';
import type { Place } from '../../mission/grid';
import type { Identity } from '../../mission/Roster';
import { type Actor, isTeleport, type Scene } from '../../mission/scene';
import type { Point } from '../notes/types';
import type { Zone } from './zones';

export type Level = 'ground' | 'overhead' | 'unknown';

/** One person's stay in a zone, from the first frame that has them inside to the last. */
export interface Visit {
  who: Identity;
  vehicle?: Identity;
  level: Level;
  fromMs: number;
  toMs: number;
  at: Place;
  /** With `between`, no frame has them inside, and the times are those of the frames on either side. */
  began: 'entered' | 'between' | 'already' | 'appeared' | 'teleported' | 'zone' | 'landed' | 'rose';
  /** Missing while they are still there. */
  ended?: 'left' | 'died' | 'vanished' | 'teleported' | 'zone' | 'landed' | 'rose' | 'gap';
}

interface Shape {
  outline: Point[];
  flat: number[];
  extent: Extent;
}

/** Takes a recording's frames in order, and lists the living people who were in a zone. */
export class Crossings {
  readonly visits: Visit[] = [];
  private readonly open = new Map<number, Visit>();
  private before: Scene | undefined;
  private shape: Shape | undefined;

  constructor(
    private readonly zone: Zone,
    private readonly levelOf: (actor: Actor) => Level,
  ) {}

  /** `broken` says that nothing was recorded for a while before this frame. */
  take(scene: Scene, broken = false): void {
    if (broken) for (const id of this.open.keys()) this.end(id, 'gap');
    const [before, earlier] = [broken ? undefined : this.before, this.shape];
    const outline = this.zone.outlineAt(scene.ms);
    const shape =
      outline === earlier?.outline
        ? earlier
        : outline && { outline, flat: outline.flat(), extent: boundingExtent(outline) };

    for (const id of this.open.keys()) {
      const actor = scene.actors.get(id);
      if (!isPerson(actor)) this.end(id, scene.actors.get(id)?.life === 'dead' ? 'died' : 'vanished');
    }
    for (const [id, actor] of scene.actors) {
      if (!isPerson(actor)) continue;
      const seen = before?.actors.get(id);
      const was = isPerson(seen) && seen.identity.subject === actor.identity.subject ? seen : undefined;
      const jumped = () => !!was && !!before && jumps(was, actor, (scene.ms - before.ms) / 1000);
      const [from, to] = [was && carrier(was), carrier(actor)];
      if (!was) this.end(id, 'vanished');
      const visit = this.open.get(id);

      if (holds(shape, to)) {
        const level = this.levelOf(actor);
        if (visit?.level === level) {
          visit.toMs = scene.ms;
        } else if (visit) {
          const change = level === 'ground' ? 'landed' : 'rose';
          this.end(id, change);
          this.open.set(id, this.add(actor, change, scene.ms, scene.ms, to));
        } else {
          const overtaken = shape !== earlier && from && holds(shape, from);
          const began = !before
            ? 'already'
            : !was
              ? 'appeared'
              : jumped()
                ? 'teleported'
                : overtaken
                  ? 'zone'
                  : 'entered';
          this.open.set(id, this.add(actor, began, scene.ms, scene.ms, to));
        }
      } else if (visit) {
        this.end(id, holds(earlier, to) ? 'zone' : jumped() ? 'teleported' : 'left');
      } else if (before && from) {
        // Of a zone that has moved meanwhile, the way must cross both places.
        const at = cut(shape, from, to);
        if (at && (shape === earlier || cut(earlier, from, to)) && !jumped())
          this.add(actor, 'between', before.ms, scene.ms, at).ended = 'left';
      }
    }
    this.before = scene;
    this.shape = shape;
  }

  private add(actor: Actor, began: Visit['began'], fromMs: number, toMs: number, { east, north }: Place): Visit {
    const [who, vehicle, level] = [actor.identity, actor.vehicle?.identity, this.levelOf(actor)];
    const visit: Visit = { who, vehicle, level, fromMs, toMs, at: { east, north }, began };
    this.visits.push(visit);
    return visit;
  }

  private end(id: number, how: Visit['ended']): void {
    const visit = this.open.get(id);
    if (visit) visit.ended = how;
    this.open.delete(id);
  }
}

function isPerson(actor: Actor | undefined): actor is Actor {
  return actor?.identity.kind === 'unit' && !actor.identity.nobody && actor.life !== 'dead' && !carrier(actor).lost;
}

function carrier(actor: Actor): Actor {
  return actor.vehicle && !actor.vehicle.lost ? actor.vehicle : actor;
}

function jumps(was: Actor, now: Actor, seconds: number): boolean {
  const [from, to] = [carrier(was), carrier(now)];
  const metres = Math.hypot(to.east - from.east, to.north - from.north);
  // Someone who gets in or out between the frames may have ridden most of the way.
  return [from, to].every(({ identity, mounted, vehicle }) =>
    isTeleport(identity, identity.kind === 'unit' && mounted && !vehicle, metres, seconds),
  );
}

function holds(shape: Shape | undefined, { east, north }: Place): boolean {
  return (
    !!shape &&
    containsXY(shape.extent, east, north) &&
    linearRingContainsXY(shape.flat, 0, shape.flat.length, 2, east, north)
  );
}

/** A place where the straight way between two places meets the outline. */
function cut(shape: Shape | undefined, from: Place, to: Place): Place | undefined {
  if (!shape || !intersectsSegment(shape.extent, [from.east, from.north], [to.east, to.north])) return undefined;
  const [east, north] = [to.east - from.east, to.north - from.north];
  for (const [index, [x, y]] of shape.outline.entries()) {
    const [nextX, nextY] = shape.outline[(index + 1) % shape.outline.length];
    const cross = east * (nextY - y) - north * (nextX - x);
    const share = ((x - from.east) * (nextY - y) - (y - from.north) * (nextX - x)) / cross;
    const along = ((x - from.east) * north - (y - from.north) * east) / cross;
    if (share >= 0 && share <= 1 && along >= 0 && along <= 1)
      return { east: from.east + east * share, north: from.north + north * share };
  }
  return undefined;
}
