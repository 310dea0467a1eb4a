import { type Landscape, WOOD } from './Landscape';
import { BY_BUILDING, type Eye, STANDING, TREE_HEIGHT, WOOD_DEPTH, WOOD_EDGE } from './line';

/** The values of a viewshed's cells. One that is out of range or off the terrain is 0. */
export const HIDDEN = 1;
export const UNSURE = 2;
export const SEEN = 3;

/** A square of cells in rows from the north-west, with the eye in the middle one. */
export interface Viewshed {
  side: number;
  cellMetres: number;
  cells: Uint8Array;
}

/**
 * Where someone who stands could be seen from an eye, by the rule of `look`. A ray goes to each cell of the square's
 * edge and keeps its horizons as it goes, so the time grows only with the number of cells.
 */
export function viewshed(land: Landscape, from: Eye, radius: number, cellMetres = land.spacing): Viewshed {
  const reach = Math.ceil(radius / cellMetres);
  const side = 2 * reach + 1;
  const cells = new Uint8Array(side * side);
  const eye = land.surface(from.east, from.north) + from.above;
  if (!land.reaches(from, radius) || Number.isNaN(eye)) return { side, cellMetres, cells };
  const { doubtByMetre } = land;
  const halfStep = land.step / 2;
  /** Along the ray: the ground's height over the eye, and the slopes to the tops of buildings and of trees. */
  const ground = new Float64Array(reach + 1);
  const roofs = new Float64Array(reach + 1);
  const crowns = new Float64Array(reach + 1);

  /** It goes a cell at a time along one axis, and `lean` cells to the side in all. */
  function cast(alongX: number, alongY: number, lean: number): void {
    const drift = lean / reach;
    const spacing = cellMetres * Math.sqrt(1 + drift * drift);
    const east = (alongX + alongY * drift) * cellMetres;
    const north = (alongY - alongX * drift) * cellMetres;
    const last = Math.floor(radius / spacing);
    // What lies near the target counts for less, so each thing joins a horizon only so many points later.
    const groundLag = Math.ceil(halfStep / spacing);
    const roofLag = Math.floor(BY_BUILDING / spacing) + 1;
    const edgeLag = Math.floor(WOOD_EDGE / spacing) + 1;
    const depthLag = Math.floor(WOOD_DEPTH / spacing) + 1;
    let hides = -Infinity;
    let mayHide = -Infinity;
    for (let index = 1; index <= last; index++) {
      const x = from.east + east * index;
      const y = from.north + north * index;
      const inverse = 1 / (index * spacing);
      const height = land.surface(x, y) - eye;
      const cover = land.cover(x, y);
      ground[index] = height;
      roofs[index] = cover > 0 && cover !== WOOD ? (height + cover) * inverse : -Infinity;
      crowns[index] = cover === WOOD ? (height + TREE_HEIGHT) * inverse : -Infinity;

      if (index > groundLag) {
        const metres = (index - groundLag) * spacing;
        const doubt = doubtByMetre * Math.min(halfStep, metres);
        const passed = ground[index - groundLag];
        if (passed - doubt > hides * metres) hides = (passed - doubt) / metres;
        if (passed + doubt > mayHide * metres) mayHide = (passed + doubt) / metres;
      }
      if (index > 1 && roofs[index - 1] > mayHide) mayHide = roofs[index - 1];
      if (index >= 2 * roofLag && roofs[index - roofLag] > hides) hides = roofs[index - roofLag];
      if (index >= 2 * edgeLag && crowns[index - edgeLag] > mayHide) mayHide = crowns[index - edgeLag];
      if (index >= 2 * depthLag && crowns[index - depthLag] > hides) hides = crowns[index - depthLag];
      if (Number.isNaN(height)) {
        mayHide = Infinity;
        continue;
      }

      // Of the rays that cross a cell, the one nearest to its middle decides.
      const aside = Math.floor(drift * index + 0.5);
      if (Math.abs(drift * index - aside) * reach > index / 2 + 1e-6) continue;
      const slope = (height + STANDING) * inverse;
      let sight = slope < hides ? HIDDEN : slope < mayHide ? UNSURE : SEEN;
      for (let before = Math.max(1, index - groundLag + 1); before < index && sight !== HIDDEN; before++) {
        const over = slope * before * spacing - ground[before];
        const doubt = doubtByMetre * Math.min(before, index - before) * spacing;
        if (over < doubt) sight = over < -doubt ? HIDDEN : UNSURE;
      }
      cells[(reach - alongY * index + alongX * aside) * side + reach + alongX * index + alongY * aside] = sight;
    }
  }

  for (let lean = -reach; lean <= reach; lean++) {
    cast(1, 0, lean);
    cast(0, 1, lean);
    cast(-1, 0, lean);
    cast(0, -1, lean);
  }
  cells[reach * side + reach] = SEEN;
  return { side, cellMetres, cells };
}
