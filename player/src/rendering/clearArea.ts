import type { Place } from '../mission/grid';
import { type Area, areaAround, type Camera } from './framing';

/** Part of the map, in pixels from its top left corner. */
export type Rect = [left: number, top: number, right: number, bottom: number];

/** What the camera is to show. */
export interface Framing {
  area: Area;
  /** How many times its size is shown. */
  margin: number;
  /** In metres a pixel. */
  closest: number;
}

/** For a symbol at the subject's very edge, and for the grid's numbers. */
const SPARE_PIXELS = 15;
const LEAST_ROOM_PIXELS = 70;

export function framingOf(places: Place[], closest: number, margin = 1.3): Framing | undefined {
  return places.length > 0 ? { area: areaAround(places), margin, closest } : undefined;
}

export function meet(one: Rect, other: Rect): boolean {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

/** Where an area lies on the map, with room for its symbols. */
export function rectOf(area: Area, camera: Camera, [width, height]: number[]): Rect {
  const x = width / 2 + (area.east - camera.east) / camera.metresPerPixel;
  const y = height / 2 - (area.north - camera.north) / camera.metresPerPixel;
  // A pixel short, so that rounding does not make it meet what it was fitted against.
  const [across, down] = [area.width, area.height].map(
    (metres) => metres / camera.metresPerPixel / 2 + SPARE_PIXELS - 1,
  );
  return [x - across, y - down, x + across, y + down];
}

/** Puts a subject in the middle of the map or, if any of `covers` would hide it there, of the best room beside them. */
export function cameraFor(framing: Framing, size: number[], covers: Rect[] = []): Camera {
  const { area, margin, closest } = framing;
  const sidesOf = ([left, top, right, bottom]: Rect) => [right - left, bottom - top];
  function cameraIn(room: Rect): Camera {
    const [across, down] = sidesOf(room).map((side) =>
      Math.max(LEAST_ROOM_PIXELS, Math.min(side / margin, side - 2 * SPARE_PIXELS)),
    );
    const metresPerPixel = Math.max(closest, area.width / across, area.height / down);
    return {
      east: area.east - ((room[0] + room[2] - size[0]) / 2) * metresPerPixel,
      north: area.north + ((room[1] + room[3] - size[1]) / 2) * metresPerPixel,
      metresPerPixel,
    };
  }
  const scaleIn = (room: Rect) => cameraIn(room).metresPerPixel;
  const pixelsIn = (room: Rect) => sidesOf(room).reduce((a, b) => a * b);

  /** Where nothing leaves enough room, the subject stays partly covered. */
  function bestWithin(room: Rect): Rect {
    const subject = rectOf(area, cameraIn(room), size);
    const cover = covers.find((one) => meet(one, subject) && meet(one, room));
    const beside = (cover ?? [])
      .map((_, edge, edges) => room.with(edge, edges[(edge + 2) % 4]) as Rect)
      .filter((rest) => Math.min(...sidesOf(rest)) >= LEAST_ROOM_PIXELS + 2 * SPARE_PIXELS)
      .map(bestWithin);
    return beside.sort((a, b) => scaleIn(a) - scaleIn(b) || pixelsIn(b) - pixelsIn(a))[0] ?? room;
  }
  return cameraIn(bestWithin([0, 0, size[0], size[1]]));
}
