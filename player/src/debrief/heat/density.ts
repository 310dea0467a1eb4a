import type { HeatLayer } from '../types';

/** A grid of samples over the ground, from its north-west corner. */
export interface SampleGrid {
  west: number;
  north: number;
  /** Between samples. */
  metres: number;
  columns: number;
  rows: number;
}

/** In samples. From afar a square is smaller than a pixel, and is spread this far so that it shows. */
const LEAST_REACH = 3.5;
/** In squares. Neighbours then blend, and the grid does not show. */
const REACH = 1.7;

/** Spreads each square's value over the samples near it. A lone square peaks at its own value. */
export function density(layers: HeatLayer[], { west, north, metres, columns, rows }: SampleGrid): Float32Array {
  const sums = new Float32Array(columns * rows);
  for (const { cellMetres, cells } of layers) {
    const reach = Math.max(LEAST_REACH, (REACH * cellMetres) / metres);
    for (const [column, row, value] of cells) {
      const x = ((column + 0.5) * cellMetres - west) / metres - 0.5;
      const y = (north - (row + 0.5) * cellMetres) / metres - 0.5;
      const [left, right] = [Math.max(0, Math.ceil(x - reach)), Math.min(columns - 1, x + reach)];
      for (let down = Math.max(0, Math.ceil(y - reach)); down <= Math.min(rows - 1, y + reach); down++) {
        for (let across = left; across <= right; across++) {
          const nearness = 1 - ((across - x) ** 2 + (down - y) ** 2) / reach ** 2;
          if (nearness > 0) sums[down * columns + across] += value * nearness ** 3;
        }
      }
    }
  }
  return sums;
}
