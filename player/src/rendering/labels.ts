import type { Rect } from './clearArea';

/** Something round on screen. */
export interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** Text that belongs beside a spot. */
export interface Label extends Circle {
  text: string;
  colour: string;
  rank: number;
  /** Weight and size, where they are not the usual. */
  font?: string;
}

/** Where labels compete for room, the lowest wins. */
export const RANK = { selected: 0, squad: 1, area: 2, place: 3, vehicle: 4, player: 5, marker: 6, other: 7 } as const;

export interface PlacedLabel {
  label: Label;
  /** The middle of the text. */
  x: number;
  y: number;
}

export interface LabelArea {
  width: number;
  height: number;
  covers: Rect[];
  lineHeight: number;
  measure(label: Label): number;
}

const CELL = 4;
const GAP = 4;
const MOST_LABELS = 150;
const LONGEST_TEXT = 40;

export function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** Puts each label on the first side of its spot where it covers no symbol and no other label, or leaves it out. */
export function placeLabels(labels: Label[], symbols: Iterable<Circle>, area: LabelArea): PlacedLabel[] {
  const room = new OccupancyGrid(area.width, area.height);
  // The grid's numbers run along these two edges.
  room.take(0, 0, area.width, 16);
  room.take(0, 0, 40, area.height);
  for (const [left, top, right, bottom] of area.covers)
    room.take((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2);
  for (const { x, y, radius } of symbols) room.take(x, y, radius - 2, radius - 2);

  const placed: PlacedLabel[] = [];
  const halfHeight = area.lineHeight / 2;
  for (const label of labels.toSorted((a, b) => a.rank - b.rank)) {
    if (placed.length === MOST_LABELS) break;
    if (label.x < 0 || label.y < 0 || label.x > area.width || label.y > area.height) continue;
    if (label.rank !== RANK.selected && label.radius > 0 && room.isHemmedIn(label, halfHeight)) continue;
    const halfWidth = area.measure(label) / 2;
    const across = label.radius + GAP + halfWidth;
    const down = label.radius + GAP + halfHeight;
    const { x, y } = label;
    const sides =
      label.radius === 0
        ? [
            [x, y],
            [x, y + 2 * down],
            [x, y - 2 * down],
          ]
        : [
            [x + across, y],
            [x - across, y],
            [x, y + down],
            [x, y - down],
          ];
    const free = sides.find(([x, y]) => room.isFree(x, y, halfWidth, halfHeight));
    const side = free ?? (label.rank === RANK.selected ? sides[0] : undefined);
    if (!side) continue;
    room.take(side[0], side[1], halfWidth, halfHeight);
    placed.push({ label, x: side[0], y: side[1] });
  }
  return placed;
}

/** Which parts of the screen are taken, in coarse cells, so that a test costs the same however many labels there are. */
class OccupancyGrid {
  private readonly columns: number;
  private readonly rows: number;
  private readonly taken: Uint8Array;

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL);
    this.rows = Math.ceil(height / CELL);
    this.taken = new Uint8Array(this.columns * this.rows);
  }

  isFree(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const left = cell(x - halfWidth);
    const right = cell(x + halfWidth - 1);
    const top = cell(y - halfHeight);
    const bottom = cell(y + halfHeight - 1);
    if (left < 0 || top < 0 || right >= this.columns || bottom >= this.rows) return false;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) if (this.taken[row * this.columns + column]) return false;
    }
    return true;
  }

  /** Whether all four sides are taken just where a label would begin. In a crowd most are, and this is quick. */
  isHemmedIn({ x, y, radius }: Circle, halfHeight: number): boolean {
    const across = radius + GAP + 1;
    const down = radius + GAP + halfHeight;
    return (
      this.isTaken(x + across, y) &&
      this.isTaken(x - across, y) &&
      this.isTaken(x, y + down) &&
      this.isTaken(x, y - down)
    );
  }

  private isTaken(x: number, y: number): boolean {
    return this.taken[cell(y) * this.columns + cell(x)] === 1;
  }

  take(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const left = Math.max(0, cell(x - halfWidth));
    const right = Math.min(this.columns - 1, cell(x + halfWidth - 1));
    const bottom = Math.min(this.rows - 1, cell(y + halfHeight - 1));
    for (let row = Math.max(0, cell(y - halfHeight)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.taken[row * this.columns + column] = 1;
    }
  }
}

function cell(pixel: number): number {
  return Math.floor(pixel / CELL);
}
