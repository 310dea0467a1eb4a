import type { Landscape } from './Landscape';
import { type Eye, look, profile, spot } from './line';
import { viewshed } from './viewshed';

/** What a `Lookout` can be asked. */
export const QUESTIONS = {
  profile,
  spot,
  lookEach: (land: Landscape, pairs: [Eye, Eye][]) => pairs.map(([from, to]) => look(land, from, to).sight),
  /** A viewshed as pixels. `colours` has one for each value of a cell. */
  shade(land: Landscape, from: Eye, radius: number, colours: Uint32Array) {
    const { side, cellMetres, cells } = viewshed(land, from, radius);
    const pixels = new Uint32Array(cells.length);
    for (let at = 0; at < cells.length; at++) pixels[at] = colours[cells[at]];
    return { side, cellMetres, pixels };
  },
};
