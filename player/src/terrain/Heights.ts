import { clamp } from '../mission/clamp';
import type { Place } from '../mission/grid';
import type { HeightGrid } from '../site/maps';

/** A terrain's heights, fetched by the block: decimetres, each added to the one before, or null where unknown. */
export class Heights {
  private readonly blocks = new Map<string, Promise<Float32Array>>();

  constructor(
    readonly lattice: HeightGrid,
    private readonly fetchBlock: (x: number, y: number) => Promise<(number | null)[]>,
  ) {}

  /** Nothing where it was not measured. Most grids end up to a step short of the terrain's edge. */
  async at({ east, north }: Place): Promise<number | undefined> {
    const { west, south, step, columns, rows } = this.lattice;
    const [across, up] = [(east - west) / step, (north - south) / step];
    const [x, y] = [clamp(across, 0, columns - 1), clamp(up, 0, rows - 1)];
    if (Math.abs(across - x) > 1 || Math.abs(up - y) > 1) return undefined;
    const [left, below, right, above] = [Math.floor(x), Math.floor(y), Math.ceil(x), Math.ceil(y)];
    const [southWest, southEast, northWest, northEast] = await Promise.all([
      this.point(left, below),
      this.point(right, below),
      this.point(left, above),
      this.point(right, above),
    ]);
    const southern = southWest + (southEast - southWest) * (x - left);
    const northern = northWest + (northEast - northWest) * (x - left);
    const height = southern + (northern - southern) * (y - below);
    return Number.isNaN(height) ? undefined : height;
  }

  private async point(column: number, row: number): Promise<number> {
    const { block } = this.lattice;
    const [x, y] = [Math.floor(column / block), Math.floor(row / block)];
    const key = `${x}/${y}`;
    let values = this.blocks.get(key);
    if (!values) {
      values = this.fetchBlock(x, y).then(summed);
      this.blocks.set(key, values);
      values.catch(() => setTimeout(() => this.blocks.delete(key), RETRY_MS));
    }
    return (await values)[(row % block) * block + (column % block)];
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
