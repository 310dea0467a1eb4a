import { Landscape, type Layout } from '../terrain/sight/Landscape';

/** A square of ground from the origin, in blocks as the server sends them. `height` takes a column and a row. */
export function landscapeOf(
  { step, points, doubtByMetre, ...rest }: { step: number; points: number; doubtByMetre?: number } & Partial<Layout>,
  height: (column: number, row: number) => number,
  block = 128,
): Landscape {
  const land = new Landscape(
    { ...rest, heights: { west: 0, south: 0, step, columns: points, rows: points, block } },
    doubtByMetre,
  );
  for (let y = 0; y * block < points; y++) {
    for (let x = 0; x * block < points; x++) {
      const values = Float32Array.from({ length: block * block }, (_, at) =>
        height(
          Math.min(points - 1, x * block + (at % block)),
          Math.min(points - 1, y * block + Math.floor(at / block)),
        ),
      );
      land.add({ layer: 'heights', x, y, values });
    }
  }
  return land;
}
