import type { GridSystem } from '../mission/grid';
import type { Mission } from '../recording/types';
import { siteUrl } from './navigation';
import { request } from './request';

/** A base map, as a recording lists it. */
export interface MapInfo {
  id: string;
  name: string;
  /** A `blank` one has names or a grid, and no tiles. */
  kind: 'survey' | 'imagery' | 'blank';
  attribution: string;
  /** West, south, east and north. */
  bounds: number[];
  /** Its tiles run east and south from this corner. Each zoom halves the metres a pixel. */
  pyramid: { west: number; north: number; metresPerPixel: number; tileSize: number; maxZoom: number };
  revision: string;
}

export interface PlaceName {
  name: string;
  kind: string;
  east: number;
  north: number;
}

/** The points at which heights are known, in rows from the south-west. They come in squares of `block` a side. */
export interface HeightGrid {
  west: number;
  south: number;
  step: number;
  columns: number;
  rows: number;
  block: number;
}

/** The middles of the squares in which buildings and woods are known, and whether the terrain has any of each. */
export interface CoverGrid extends HeightGrid {
  buildings: boolean;
  woods: boolean;
}

export interface MapDescription extends MapInfo {
  places: PlaceName[];
  grid?: GridSystem;
  seaLevel?: number | null;
  heights?: HeightGrid;
  cover?: CoverGrid;
}

export function hasTiles({ kind }: MapInfo): boolean {
  return kind !== 'blank';
}

export function mapUrl(map: MapInfo, rest = '', query = ''): string {
  return siteUrl(`api/maps/${map.id}${rest}?v=${encodeURIComponent(map.revision)}${query}`);
}

export async function fetchFromMap<T>(map: MapInfo, rest = '', query = ''): Promise<T> {
  return (await request(mapUrl(map, rest, query))).json();
}

/** The site's maps for a mission that is not in its library, the best first. */
export async function fetchMapsOf({ world, game, terrain = '' }: Mission): Promise<{ layers: MapInfo[] }> {
  return (await request(siteUrl(`api/open/maps?${new URLSearchParams({ world, game, terrain })}`))).json();
}
