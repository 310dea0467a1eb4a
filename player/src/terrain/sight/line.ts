// The rule for what hides one person from another. The server's `Landscape` has it too, and `sight-lines.json` holds both.

import type { Place } from '../../mission/grid';
import { type Landscape, WOOD } from './Landscape';

/** An end of a sight line, so many metres above the ground. */
export interface Eye extends Place {
  above: number;
}

export type Sight = 'seen' | 'unsure' | 'hidden';

export interface Verdict {
  sight: Sight;
  /** The first thing that hides, or else the first that may, and how many metres from the eye it is. */
  by?: 'ground' | 'building' | 'wood' | 'gap';
  at?: number;
}

/** A cut through the ground between two eyes. */
export interface SightLine extends Verdict {
  metres: number;
  /** Evenly spaced from one end to the other: the ground, and the height of any building or wood on it. */
  heights: number[];
  buildings: number[];
  woods: number[];
  /** The line's own height at each end. */
  eye: number;
  target: number;
}

export const STANDING = 1.7;
export const TREE_HEIGHT = 15;
/** Someone so near to a building may be at its window or its corner. */
export const BY_BUILDING = 12;
/** From a wood's edge one sees out, and from a little deeper one may. */
export const WOOD_EDGE = 25;
export const WOOD_DEPTH = 60;

const MOST_POINTS_DRAWN = 600;

export function look(land: Landscape, from: Eye, to: Eye): Verdict {
  const east = to.east - from.east;
  const north = to.north - from.north;
  const metres = Math.sqrt(east * east + north * north);
  const eye = land.surface(from.east, from.north) + from.above;
  const rise = land.surface(to.east, to.north) + to.above - eye;
  if (Number.isNaN(rise)) return { sight: 'unsure', by: 'gap', at: 0 };
  const last = Math.ceil(metres / land.spacing);
  let doubted: Verdict | undefined;
  for (let index = 1; index < last; index++) {
    const share = index / last;
    const at = metres * share;
    const near = Math.min(at, metres - at);
    const x = from.east + east * share;
    const y = from.north + north * share;
    const over = eye + rise * share - land.surface(x, y);
    // Each stands on the real ground, so the doubt grows with the distance from them.
    const doubt = land.doubtByMetre * Math.min(land.step / 2, near);
    if (over < -doubt) return { sight: 'hidden', by: 'ground', at };
    if (!(over >= doubt)) doubted ??= { sight: 'unsure', by: Number.isNaN(over) ? 'gap' : 'ground', at };
    const cover = land.cover(x, y);
    const isWood = cover === WOOD;
    if (cover > 0 && (isWood ? over < TREE_HEIGHT && near > WOOD_EDGE : over < cover)) {
      const by = isWood ? 'wood' : 'building';
      if (near > (isWood ? WOOD_DEPTH : BY_BUILDING)) return { sight: 'hidden', by, at };
      doubted ??= { sight: 'unsure', by, at };
    }
  }
  return doubted ?? { sight: 'seen' };
}

/** Nothing where some of the ground is unknown. */
export function profile(land: Landscape, from: Eye, to: Eye): SightLine | undefined {
  const metres = Math.hypot(to.east - from.east, to.north - from.north);
  const last = Math.min(MOST_POINTS_DRAWN, Math.max(1, Math.ceil(metres / land.spacing)));
  const along = (read: (east: number, north: number) => number) =>
    Array.from({ length: last + 1 }, (_, index) =>
      read(from.east + ((to.east - from.east) * index) / last, from.north + ((to.north - from.north) * index) / last),
    );
  const heights = along((east, north) => land.surface(east, north));
  const cover = along((east, north) => land.cover(east, north));
  if (heights.some(Number.isNaN)) return undefined;
  return {
    ...look(land, from, to),
    metres,
    heights,
    buildings: cover.map((value) => (value === WOOD ? 0 : value)),
    woods: cover.map((value) => (value === WOOD ? TREE_HEIGHT : 0)),
    eye: heights[0] + from.above,
    target: heights[last] + to.above,
  };
}

/** The best sight that any watcher has of each target, within its range. */
export function spot(land: Landscape, watchers: Eye[], targets: (Eye & { range: number })[]): Sight[] {
  return targets.map((target) => {
    let best: Sight = 'hidden';
    for (const watcher of watchers) {
      if ((watcher.east - target.east) ** 2 + (watcher.north - target.north) ** 2 > target.range ** 2) continue;
      const { sight } = look(land, target, watcher);
      if (sight === 'seen') return sight;
      if (sight === 'unsure') best = sight;
    }
    return best;
  });
}
