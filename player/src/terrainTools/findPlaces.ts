import { t } from '../messages/t';
import { type GridSystem, type Place, placeOfReference, USUAL_GRID } from '../mission/grid';
import type { PlaceName } from '../site/maps';

export interface Found extends Place {
  name: string;
}

const MOST = 50;

/** Without case or accents, since few can type Agía Triáda. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A grid reference, and the places whose names hold the text: first those that begin with it. */
export function findPlaces(query: string, places: PlaceName[], grid: GridSystem | undefined): Found[] {
  const wanted = plain(query.trim());
  const square = placeOfReference(wanted, grid ?? USUAL_GRID);
  const named = places
    .map((place) => ({ place, at: plain(place.name).indexOf(wanted) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at) || a.place.name.localeCompare(b.place.name))
    .map(({ place }) => place);
  return [
    ...(square
      ? [{ ...square, name: t(grid ? 'terrain.gridSquare' : 'terrain.assumedGridSquare', { reference: wanted }) }]
      : []),
    ...named,
  ].slice(0, MOST);
}
