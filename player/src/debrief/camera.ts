import type { Place } from '../mission/grid';
import type { Replay } from '../replay/Replay';
import type { Box } from './types';

const CLOSEST_METRES_PER_PIXEL = 0.4;
/** Keeps what lies at the very edge out from under the map's buttons. */
const SPARE_ROOM = 1.25;

/** A box has its own margin, so only the grid's numbers need room. */
const EDGE_PIXELS = 30;

export function frameBox(replay: Replay, [west, south, east, north]: Box): void {
  point(replay, () => {
    const [width, height] = replay.viewport.size.peek().map((pixels) => Math.max(100, pixels - EDGE_PIXELS));
    replay.viewport.moveTo({
      east: (west + east) / 2,
      north: (south + north) / 2,
      metresPerPixel: Math.max(CLOSEST_METRES_PER_PIXEL, (east - west) / width, (north - south) / height),
    });
  });
}

/** Shows a few exact spots, with room around them. */
export function frameSpots(replay: Replay, places: Place[], closest = CLOSEST_METRES_PER_PIXEL): void {
  const { viewport } = replay;
  if (places.length === 0) return;
  point(replay, () => {
    viewport.fit(places, closest / SPARE_ROOM);
    viewport.moveTo({ ...viewport.camera, metresPerPixel: viewport.camera.metresPerPixel * SPARE_ROOM });
  });
}

/** Now, and again once a panel or caption that is opening has taken its room from the map. */
function point(replay: Replay, move: () => void): void {
  replay.stopFollowing();
  replay.wantsFraming.value = false;
  move();
  requestAnimationFrame(() => requestAnimationFrame(move));
}
