import { computed, type Signal } from '@preact/signals';
import { formatBearing } from '../messages/format';
import type { Place } from '../mission/grid';
import type { Tool } from '../rendering/overlay';
import type { Surface } from '../rendering/Surface';

export interface Leg {
  from: Place;
  to: Place;
}

/** A press that moves less than this many pixels is a click. */
const CLICK_PIXELS = 5;
const FURTHEST = 1e8;

export function rangeOf({ from, to }: Leg): number {
  return Math.hypot(to.east - from.east, to.north - from.north);
}

/** As a share of a full turn from north. */
function turnOf({ from, to }: Leg): number {
  return (Math.atan2(to.east - from.east, to.north - from.north) / (2 * Math.PI) + 1) % 1;
}

export function degreesOf(leg: Leg): string {
  return formatBearing(turnOf(leg) * 360);
}

/** NATO's, of which a turn has 6,400. */
export function milsOf(leg: Leg): number {
  return Math.round(turnOf(leg) * 6400) % 6400;
}

/** The ruler's line, made by a drag or by two clicks. */
export class Measurement implements Tool {
  readonly leg = computed((): Leg | undefined => {
    const ends = this.ends.value;
    if (ends.length !== 4 || !ends.every((metres) => Math.abs(metres) < FURTHEST)) return undefined;
    return { from: { east: ends[0], north: ends[1] }, to: { east: ends[2], north: ends[3] } };
  });
  private awaitsEnd = false;

  /** `ends` are east and north of the start, and then of the end. A presenter may set them too. */
  constructor(
    private readonly ends: Signal<number[]>,
    private readonly metresPerPixel: () => number,
  ) {}

  clear(): void {
    this.awaitsEnd = false;
    if (this.ends.peek().length > 0) this.ends.value = [];
  }

  press(place: Place): void {
    this.lay((this.awaitsEnd && this.leg.value?.from) || place, place);
  }

  drag(to: Place): void {
    if (this.leg.value) this.lay(this.leg.value.from, to);
  }

  release(): void {
    const leg = this.leg.value;
    this.awaitsEnd = !this.awaitsEnd && leg !== undefined && rangeOf(leg) < CLICK_PIXELS * this.metresPerPixel();
  }

  hover(place: Place): void {
    if (this.awaitsEnd) this.drag(place);
  }

  draw(surface: Surface): void {
    const leg = this.leg.peek();
    if (!leg) return;
    const { accent, outline } = surface.palette;
    const [from, to] = [leg.from, leg.to].map((place) => surface.project(place));
    surface.line(...from, ...to);
    surface.stroke(outline, 4, 0.7);
    surface.stroke(accent, 2);
    for (const end of [from, to]) {
      surface.circle(...end, 4);
      surface.fill(end === from ? accent : outline);
      surface.stroke(accent, 2);
    }
  }

  private lay(from: Place, to: Place): void {
    this.ends.value = [from.east, from.north, to.east, to.north];
  }
}
