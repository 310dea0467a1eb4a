import { clamp } from '../../mission/clamp';
import { meet, type Rect } from '../../rendering/clearArea';
import type { Circle } from '../../rendering/labels';
import type { Surface } from '../../rendering/Surface';

const FONT = '600 11px';
const HALF_HEIGHT = 9;
const GAP = 8;
/** The grid's numbers lie along the edges. */
const MARGINS = { left: 28, top: 18, right: 4, bottom: 4 };
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [0.7, -0.7],
  [-0.7, -0.7],
  [0.7, 0.7],
  [-0.7, 0.7],
];

/** Labels on a solid ground, which read over any map. Each goes where it covers least. */
export class Plates {
  /** A plate may not cover these. */
  private readonly taken: Circle[] = [];
  /** It would rather not cover these. */
  private readonly busy: Circle[] = [];

  constructor(private readonly surface: Surface) {}

  keepOff(x: number, y: number, radius: number): void {
    this.taken.push({ x, y, radius });
    this.surface.obstacles.push({ x, y, radius: radius + 2 });
  }

  /** The same for a bar, as high as a plate. */
  keepOffBar(x: number, y: number, halfWidth: number): void {
    for (let along = HALF_HEIGHT - halfWidth; along < halfWidth; along += HALF_HEIGHT)
      this.keepOff(x + along, y, HALF_HEIGHT);
  }

  avoid(spots: Circle[]): void {
    this.busy.push(...spots);
  }

  /** Beside one of the anchors, the earlier the better. It is left out if there is no room. */
  place(words: string, colour: string, anchors: Circle[]): void {
    const { surface } = this;
    const sprite = surface.sprites.label(words, surface.palette.text, FONT);
    const halfWidth = sprite.width / 2 + 3;
    let best: { x: number; y: number; cost: number; anchor: Circle } | undefined;
    for (const [order, anchor] of anchors.entries()) {
      for (const [across, down] of DIRECTIONS) {
        const x = anchor.x + across * (anchor.radius + GAP) + Math.sign(across) * halfWidth;
        const y = anchor.y + down * (anchor.radius + GAP) + Math.sign(down) * HALF_HEIGHT;
        const covers = (spot: Circle) =>
          Math.hypot(Math.max(0, Math.abs(spot.x - x) - halfWidth), Math.max(0, Math.abs(spot.y - y) - HALF_HEIGHT)) <
          spot.radius;
        if (!this.fits(x, y, halfWidth) || this.taken.some(covers)) continue;
        const cost = this.busy.filter(covers).length + order / 2;
        if (!best || cost < best.cost) best = { x, y, cost, anchor };
      }
    }
    if (!best) return;
    const [x, y] = [Math.round(best.x), Math.round(best.y)];
    const { anchor } = best;
    const [nearX, nearY] = [
      clamp(anchor.x, x - halfWidth, x + halfWidth),
      clamp(anchor.y, y - HALF_HEIGHT, y + HALF_HEIGHT),
    ];
    const share = anchor.radius / Math.hypot(nearX - anchor.x, nearY - anchor.y);
    surface.line(anchor.x + (nearX - anchor.x) * share, anchor.y + (nearY - anchor.y) * share, nearX, nearY);
    surface.stroke(colour, 1.25);
    surface.context.beginPath();
    surface.context.roundRect(x - halfWidth, y - HALF_HEIGHT, 2 * halfWidth, 2 * HALF_HEIGHT, 4);
    surface.fill(surface.palette.ground, 0.94);
    surface.stroke(colour, 1);
    surface.stamp(sprite, x, y);
    this.keepOffBar(x, y, halfWidth + 2);
  }

  private fits(x: number, y: number, halfWidth: number): boolean {
    const { width, height, covers } = this.surface;
    const plate: Rect = [x - halfWidth, y - HALF_HEIGHT, x + halfWidth, y + HALF_HEIGHT];
    return (
      plate[0] >= MARGINS.left &&
      plate[1] >= MARGINS.top &&
      plate[2] <= width - MARGINS.right &&
      plate[3] <= height - MARGINS.bottom &&
      !covers.some((cover) => meet(cover, plate))
    );
  }
}
