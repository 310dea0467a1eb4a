import { signal } from '@preact/signals';
import type { Place } from '../map/framing';
import type { Overlay, Tool } from '../map/overlay';
import type { Sheet } from '../map/Sheet';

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
  return `${String(Math.round(turnOf(leg) * 360) % 360).padStart(3, '0')}°`;
}

/** NATO's, of which a turn has 6,400. */
export function milsOf(leg: Leg): number {
  return Math.round(turnOf(leg) * 6400) % 6400;
}

/** The ruler's line, made by a drag or by two clicks. */
export class Measurement implements Tool, Overlay {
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

  draw(sheet: Sheet): void {
    const leg = this.leg.peek();
    if (!leg) return;
    const { accent, outline } = sheet.palette;
    const [from, to] = [leg.from, leg.to].map(({ east, north }) => [sheet.x(east), sheet.y(north)] as const);
    sheet.line(...from, ...to);
    sheet.stroke(outline, 4, 0.7);
    sheet.stroke(accent, 2);
    for (const end of [from, to]) {
      sheet.circle(...end, 4);
      sheet.fill(end === from ? accent : outline);
      sheet.stroke(accent, 2);
    }
  }
}
