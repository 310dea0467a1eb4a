import type { Place } from '../mission/grid';
import type { Scene } from '../mission/scene';
import { type Display, showsFaction } from './display';

/** Which ground is on screen. */
export interface Camera {
  east: number;
  north: number;
  metresPerPixel: number;
}

/** A piece of ground, by its middle and its size in metres. Unlike a camera, it means the same on any screen. */
export interface Area extends Place {
  width: number;
  height: number;
}

export type Box = [west: number, south: number, east: number, north: number];

export function areaOf([west, south, east, north]: Box): Area {
  return { east: (west + east) / 2, north: (south + north) / 2, width: east - west, height: north - south };
}

/** The camera that shows all of an area on a map of any shape. */
export function cameraOn({ east, north, width, height }: Area, [across, up]: number[]): Camera {
  return { east, north, metresPerPixel: Math.max(width / across, height / up, 0.01) };
}

/** Whether two cameras differ by more than rounding. */
export function differ(one: Camera, other: Camera): boolean {
  const pixels = Math.hypot(one.east - other.east, one.north - other.north) / one.metresPerPixel;
  return pixels > 0.01 || Math.abs(other.metresPerPixel / one.metresPerPixel - 1) > 1e-6;
}

/** The smallest area that holds one or more places. */
export function areaAround(places: Place[]): Area {
  const [west, east] = range(places.map((place) => place.east));
  const [south, north] = range(places.map((place) => place.north));
  return areaOf([west, south, east, north]);
}

function range(values: number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Where the living are, less the few far from all others, such as a game master parked in a corner of the map. */
export function placesOfAction(scene: Scene, display: Display): Place[] {
  const shown = [...scene.actors.values()].filter(
    ({ faction, identity, lost }) => !identity.nobody && !lost && showsFaction(display, faction),
  );
  const living = shown.filter((actor) => actor.identity.kind === 'unit' && actor.life !== 'dead');
  const places = living.length > 0 ? living : shown;
  if (places.length === 0) return [];
  const east = quantile(
    places.map((place) => place.east),
    0.5,
  );
  const north = quantile(
    places.map((place) => place.north),
    0.5,
  );
  const distance = (place: Place) => Math.hypot(place.east - east, place.north - north);
  const reach = 1.5 * quantile(places.map(distance), 0.9);
  return places.filter((place) => distance(place) <= reach);
}

function quantile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length * share)];
}
