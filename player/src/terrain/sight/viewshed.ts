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
  const middle = reach * side + reach;
  const cells = new Uint8Array(side * side);
  const { heights, cover } = land.sample(from, reach, cellMetres);
  const eye = heights[middle] + from.above;
  if (land.isLacking || Number.isNaN(eye)) return { side, cellMetres, cells };

  const along = () => new Float64Array(reach + 1);
  const field = { land, heights, cover, cells, eye, middle, reach, radius, cellMetres };
  const ray = { ground: along(), roofs: along(), crowns: along() };
  for (const [forward, sideways] of [
    [1, side],
    [-1, side],
    [side, 1],
    [-side, 1],
  ])
    for (let lean = -reach; lean <= reach; lean++)
      cast(field, ray, forward, lean < 0 ? -sideways : sideways, Math.abs(lean));
  cells[middle] = SEEN;
  return { side, cellMetres, cells };
}

interface Field {
  land: Landscape;
  heights: Float32Array;
  cover: Uint8Array;
  cells: Uint8Array;
  /** Its height above the sea, and the index of its cell. */
  eye: number;
  middle: number;
  /** Cells from there to the edge. */
  reach: number;
  radius: number;
  cellMetres: number;
}

/** At each point of a ray: the ground's height over the eye, and the slopes to the tops of buildings and of trees. */
type Ray = Record<'ground' | 'roofs' | 'crowns', Float64Array>;

/** It goes a cell `forward` at a time, and `lean` cells `sideways` by the edge. Those two are steps of a cell's index. */
function cast(field: Field, { ground, roofs, crowns }: Ray, forward: number, sideways: number, lean: number): void {
  const { land, heights, cover, cells, eye, middle, reach, radius, cellMetres } = field;
  const { doubtByMetre } = land;
  const halfStep = land.step / 2;
  const drift = lean / reach;
  const spacing = cellMetres * Math.sqrt(1 + drift * drift);
  const last = (radius / spacing) | 0;
  // What lies near the target counts for less, so each thing joins a horizon only so many points later.
  const groundLag = Math.ceil(halfStep / spacing) | 0;
  const roofLag = ((BY_BUILDING / spacing) | 0) + 1;
  const edgeLag = ((WOOD_EDGE / spacing) | 0) + 1;
  const depthLag = ((WOOD_DEPTH / spacing) | 0) + 1;
  let hides = -Infinity;
  let mayHide = -Infinity;
  for (let index = 1; index <= last; index++) {
    const aside = drift * index;
    const share = aside - (aside | 0);
    const inner = middle + forward * index + sideways * (aside | 0);
    const nearest = share > 0.5 ? inner + sideways : inner;
    const height = heights[inner] - eye + (share > 0 ? (heights[inner + sideways] - heights[inner]) * share : 0);
    const inverse = 1 / (index * spacing);
    const standing = cover[nearest];
    ground[index] = height;
    roofs[index] = standing > 0 && standing !== WOOD ? (height + standing) * inverse : -Infinity;
    crowns[index] = standing === WOOD ? (height + TREE_HEIGHT) * inverse : -Infinity;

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
    if (Number.isNaN(height)) mayHide = Infinity;

    // Of the rays that cross a cell, the one nearest to its middle decides.
    if ((0.5 - Math.abs(share - 0.5)) * reach > index / 2 + 1e-6 || Number.isNaN(heights[nearest])) continue;
    const slope = (heights[nearest] - eye + STANDING) * inverse;
    let sight = slope < hides ? HIDDEN : slope >= mayHide ? SEEN : UNSURE;
    for (let back = 1; back < groundLag && back < index && sight !== HIDDEN; back++) {
      const over = slope * (index - back) * spacing - ground[index - back];
      const doubt = doubtByMetre * Math.min(back, index - back) * spacing;
      if (over < doubt) sight = over < -doubt ? HIDDEN : UNSURE;
    }
    cells[nearest] = sight;
  }
}
