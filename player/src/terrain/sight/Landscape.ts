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

  /** Whether it has every block within so many metres. It is quicker to learn this than to work without them. */
  reaches({ east, north }: Place, radius: number): boolean {
    const { heights, cover } = this.layout;
    const probes = Math.ceil(
      radius / Math.min(heights.block * heights.step, cover ? cover.block * cover.step : Infinity),
    );
    for (let x = -probes; x <= probes; x++) {
      for (let y = -probes; y <= probes; y++) {
        this.surface(east + (radius * x) / probes, north + (radius * y) / probes);
        this.cover(east + (radius * x) / probes, north + (radius * y) / probes);
      }
    }
    return this.lacking.heights.size + this.lacking.cover.size === 0;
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
    const { west, south, step, columns, rows, block } = this.layout.heights;
    let x = (east - west) / step;
    let y = (north - south) / step;
    if (!(x >= -1 && y >= -1 && x <= columns && y <= rows)) return Number.NaN;
    x = Math.max(0, Math.min(columns - 1, x));
    y = Math.max(0, Math.min(rows - 1, y));
    const column = x | 0;
    const row = y | 0;
    const blockX = (column / block) | 0;
    const blockY = (row / block) | 0;
    const left = column - blockX * block;
    const below = row - blockY * block;
    const values = this.heights[blockY * this.heightsAcross + blockX];
    let southern: number;
    let northern: number;
    if (values && left < block - 1 && below < block - 1) {
      const at = below * block + left;
      southern = values[at] + (values[at + 1] - values[at]) * (x - column);
      northern = values[at + block] + (values[at + block + 1] - values[at + block]) * (x - column);
    } else {
      southern = this.along(x, row);
      northern = this.along(x, Math.ceil(y));
    }
    const bed = southern + (northern - southern) * (y - row);
    return Math.max(bed, this.sea);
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
    const values = this.covers[blockY * this.coversAcross + blockX];
    if (values) return values[((y | 0) - blockY * block) * block + (x | 0) - blockX * block];
    this.lacking.cover.add(blockY * this.coversAcross + blockX);
    return 0;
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
