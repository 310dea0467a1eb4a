import { signal } from '@preact/signals';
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
  readonly leg = signal<Leg | undefined>(undefined);
  private awaitsEnd = false;

  constructor(private readonly metresPerPixel: () => number) {}

  press(place: Place): void {
    this.leg.value = { from: (this.awaitsEnd && this.leg.value?.from) || place, to: place };
  }

  drag(to: Place): void {
    if (this.leg.value) this.leg.value = { from: this.leg.value.from, to };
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
}
