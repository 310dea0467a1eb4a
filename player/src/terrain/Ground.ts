import { signal } from '@preact/signals';
import type { Place } from '../map/framing';

/** The ground between two points, and whether it hides one from the other. */
export interface Sight {
  metres: number;
  /** Evenly spaced, from one end to the other. */
  heights: number[];
  /** The line's own height at each end. */
  eye: number;
  target: number;
  /** Metres from the eye to where the ground first rises through the line. */
  blockedAt?: number;
}

/** An end of a sight line. `up` is its height above the sea; without one, it stands on the ground. */
export interface Standpoint extends Place {
  up?: number;
}

/** What is known of the terrain under a mission. */
export class Ground {
  readonly hasHeights = signal(false);

  /** Resolves to nothing where heights are unknown. */
  async sight(_from: Standpoint, _to: Standpoint): Promise<Sight | undefined> {
    return undefined;
  }
}
