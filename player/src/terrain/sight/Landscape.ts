import { getOrCreate } from '../../mission/getOrCreate';
import type { Place } from '../../mission/grid';
import type { CoverGrid, HeightGrid } from '../../site/maps';

/** In a block of cover, 0 is open ground, this is a wood, and any other value is a building's height in metres. */
export const WOOD = 255;

export interface Layout {
  heights: HeightGrid;
  seaLevel?: number | null;
  cover?: CoverGrid;
}

export interface BlockName {
  layer: 'heights' | 'cover';
  x: number;
  y: number;
}

export type Block = BlockName & { values: Float32Array | Uint8Array };

/** The real ground may be this much higher or lower for each metre from where someone stands, up to half a step. */
const DOUBT_BY_METRE = 0.1;
const FINEST_SPACING = 4;
const COARSEST_SPACING = 12.5;

/** What can hide one place from another, made to be read a million times at a go. It notes the blocks that it lacks. */
export class Landscape {
  /** Metres between the points at which the ground was measured. */
  readonly step: number;
  /** Metres between the points at which a line is tested. */
  readonly spacing: number;
  private readonly sea: number;
  private readonly heights: (Float32Array | undefined)[];
  private readonly covers: (Uint8Array | undefined)[];
  private readonly heightsAcross: number;
  private readonly coversAcross: number;
  private readonly lacking = { heights: new Set<number>(), cover: new Set<number>() };

  constructor(
    readonly layout: Layout,
    readonly doubtByMetre = DOUBT_BY_METRE,
  ) {
    const { heights, cover, seaLevel } = layout;
    this.step = heights.step;
    this.spacing = cover?.step ?? Math.min(COARSEST_SPACING, Math.max(FINEST_SPACING, heights.step / 2));
    this.sea = seaLevel ?? -Infinity;
    this.heightsAcross = Math.ceil(heights.columns / heights.block);
    this.coversAcross = cover ? Math.ceil(cover.columns / cover.block) : 0;
    this.heights = Array.from({ length: this.heightsAcross * Math.ceil(heights.rows / heights.block) });
    this.covers = Array.from({ length: cover ? this.coversAcross * Math.ceil(cover.rows / cover.block) : 0 });
  }

  add({ layer, x, y, values }: Block): void {
    if (layer === 'heights') this.heights[y * this.heightsAcross + x] = values as Float32Array;
    else this.covers[y * this.coversAcross + x] = values as Uint8Array;
  }

  get isLacking(): boolean {
    return this.lacking.heights.size + this.lacking.cover.size > 0;
  }

  /** The blocks that were read in vain since the last call. An answer that lacked any is worthless. */
  takeLacking(): BlockName[] {
    return (['heights', 'cover'] as const).flatMap((layer) => {
      const across = layer === 'heights' ? this.heightsAcross : this.coversAcross;
      const names = [...this.lacking[layer]].map((at) => ({ layer, x: at % across, y: Math.floor(at / across) }));
      this.lacking[layer].clear();
      return names;
    });
  }

  /** The land, or the sea over it. NaN where it is unknown, as it is more than a step beyond the last point. */
  surface(east: number, north: number): number {
    const { west, south, step, columns, rows } = this.layout.heights;
    const x = within((east - west) / step, columns);
    const y = within((north - south) / step, rows);
    if (Number.isNaN(x + y)) return Number.NaN;
    const southern = this.along(x, y | 0);
    return Math.max(this.sea, southern + (this.along(x, Math.ceil(y)) - southern) * (y - (y | 0)));
  }

  /** `surface` and `cover` all over a square, in rows from the north-west. It is far quicker than asking for each. */
  sample(middle: Place, reach: number, cellMetres: number): { heights: Float32Array; cover: Uint8Array } {
    const side = 2 * reach + 1;
    const easts = Float64Array.from({ length: side }, (_, index) => middle.east + (index - reach) * cellMetres);
    const norths = easts.map((_, index) => middle.north - (index - reach) * cellMetres);
    return { heights: this.sampleHeights(easts, norths), cover: this.sampleCover(easts, norths) };
  }

  private sampleHeights(easts: Float64Array, norths: Float64Array): Float32Array {
    const { west, south, step, columns, rows } = this.layout.heights;
    const { sea } = this;
    const xs = easts.map((east) => within((east - west) / step, columns));
    const lines = new Map<number, Float64Array>();
    const lineAt = (row: number) => getOrCreate(lines, row, () => this.sampleRow(xs, row));
    const heights = new Float32Array(easts.length * norths.length).fill(Number.NaN);
    for (const [index, north] of norths.entries()) {
      const y = within((north - south) / step, rows);
      if (Number.isNaN(y)) continue;
      const [southern, northern] = [lineAt(y | 0), lineAt(Math.ceil(y))];
      const share = y - (y | 0);
      for (let column = 0, at = index * xs.length; column < xs.length; column++, at++) {
        heights[at] = southern[column] + (northern[column] - southern[column]) * share;
        if (heights[at] < sea) heights[at] = sea;
      }
    }
    return heights;
  }

  private sampleRow(xs: Float64Array, row: number): Float64Array {
    const line = new Float64Array(xs.length).fill(Number.NaN);
    for (let at = 0; at < xs.length; at++) if (xs[at] >= 0) line[at] = this.along(xs[at], row);
    return line;
  }

  private sampleCover(easts: Float64Array, norths: Float64Array): Uint8Array {
    const cover = new Uint8Array(easts.length * norths.length);
    const grid = this.layout.cover;
    if (!grid) return cover;
    const { west, south, step, columns, rows, block } = grid;
    const squareOf = (metres: number, count: number) => {
      const index = Math.floor(metres / step + 0.5);
      return index < count ? index : -1;
    };
    const xs = Int32Array.from(easts, (east) => squareOf(east - west, columns));
    const line = new Uint8Array(this.coversAcross * block);
    const wanted = new Set(xs.filter((x) => x >= 0).map((x) => x / block));
    for (const [index, north] of norths.entries()) {
      const y = squareOf(north - south, rows);
      if (y < 0) continue;
      const start = (y % block) * block;
      for (const blockX of wanted)
        line.set(this.coverBlock(blockX, (y / block) | 0)?.subarray(start, start + block) ?? [], blockX * block);
      for (let column = 0; column < xs.length; column++)
        if (xs[column] >= 0) cover[index * xs.length + column] = line[xs[column]];
    }
    return cover;
  }

  cover(east: number, north: number): number {
    const grid = this.layout.cover;
    if (!grid) return 0;
    const { west, south, step, columns, rows, block } = grid;
    const x = (east - west) / step + 0.5;
    const y = (north - south) / step + 0.5;
    if (!(x >= 0 && y >= 0 && x < columns && y < rows)) return 0;
    const blockX = (x / block) | 0;
    const blockY = (y / block) | 0;
    return this.coverBlock(blockX, blockY)?.[((y | 0) - blockY * block) * block + (x | 0) - blockX * block] ?? 0;
  }

  private coverBlock(x: number, y: number): Uint8Array | undefined {
    const values = this.covers[y * this.coversAcross + x];
    if (!values) this.lacking.cover.add(y * this.coversAcross + x);
    return values;
  }

  private along(x: number, row: number): number {
    const western = this.point(x | 0, row);
    return western + (this.point(Math.ceil(x), row) - western) * (x - (x | 0));
  }

  private point(column: number, row: number): number {
    const { block } = this.layout.heights;
    const at = ((row / block) | 0) * this.heightsAcross + ((column / block) | 0);
    const values = this.heights[at];
    if (values) return values[(row % block) * block + (column % block)];
    this.lacking.heights.add(at);
    return Number.NaN;
  }
}

/** A place among so many points, moved onto them if it is within a step of them, and otherwise NaN. */
function within(index: number, count: number): number {
  return index >= -1 && index <= count ? Math.max(0, Math.min(count - 1, index)) : Number.NaN;
}
