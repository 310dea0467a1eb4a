import { clamp } from '../mission/clamp';
import type { Place } from '../mission/grid';
import type { HeightGrid } from '../site/maps';

/** A terrain's heights, fetched by the block: decimetres, each added to the one before, or null where unknown. */
export class Heights {
  private readonly requests = new Map<number, Promise<void>>();
  private readonly blocks = new Map<number, Float32Array>();

  constructor(
    readonly lattice: HeightGrid,
    private readonly fetchBlock: (x: number, y: number) => Promise<(number | null)[]>,
    private readonly onArrival = () => {},
  ) {}

  /** Nothing where it was not measured. Most grids end up to a step short of the terrain's edge. */
  async at(place: Place): Promise<number | undefined> {
    const missing: Promise<void>[] = [];
    const height = this.atHand(place, missing);
    return missing.length === 0 ? height : Promise.all(missing).then(() => this.atHand(place));
  }

  /** The same, if its blocks have arrived. Those that have not are sent for, and added to `missing`. */
  atHand({ east, north }: Place, missing?: Promise<void>[]): number | undefined {
    const { west, south, step, columns, rows } = this.lattice;
    const across = (east - west) / step;
    const up = (north - south) / step;
    const x = clamp(across, 0, columns - 1);
    const y = clamp(up, 0, rows - 1);
    if (Math.abs(across - x) > 1 || Math.abs(up - y) > 1) return undefined;
    const left = Math.floor(x);
    const below = Math.floor(y);
    const along = (row: number) => {
      const western = this.point(left, row, missing);
      return western + (this.point(Math.ceil(x), row, missing) - western) * (x - left);
    };
    const southern = along(below);
    const height = southern + (along(Math.ceil(y)) - southern) * (y - below);
    return Number.isNaN(height) ? undefined : height;
  }

  /** Its points in rows from the south-west, with NaN for those that are not known. */
  async block(x: number, y: number): Promise<Float32Array> {
    const key = y * this.lattice.columns + x;
    await (this.requests.get(key) ?? this.load(key, x, y));
    return this.blocks.get(key) as Float32Array;
  }

  private point(column: number, row: number, missing: Promise<void>[] | undefined): number {
    const { block, columns } = this.lattice;
    const x = Math.floor(column / block);
    const y = Math.floor(row / block);
    const key = y * columns + x;
    const values = this.blocks.get(key);
    if (values) return values[(row % block) * block + (column % block)];
    const request = this.requests.get(key) ?? this.load(key, x, y);
    missing?.push(request);
    return Number.NaN;
  }

  private load(key: number, x: number, y: number): Promise<void> {
    const request = this.fetchBlock(x, y).then((steps) => {
      this.blocks.set(key, summed(steps));
      this.onArrival();
    });
    request.catch(() => setTimeout(() => this.requests.delete(key), RETRY_MS));
    this.requests.set(key, request);
    return request;
  }
}

const RETRY_MS = 3000;

function summed(steps: (number | null)[]): Float32Array {
  let decimetres = 0;
  return Float32Array.from(steps, (step) => {
    if (step === null) return Number.NaN;
    decimetres += step;
    return decimetres / 10;
  });
}
