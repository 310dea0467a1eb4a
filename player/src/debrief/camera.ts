import type { Place } from '../mission/grid';
import { areaOf } from '../rendering/framing';
import type { Replay } from '../replay/Replay';
import type { Box } from './types';

const CLOSEST_METRES_PER_PIXEL = 0.4;
const SPOTS_MARGIN = 1.6;
/** A box has a margin of its own, which may lie under the map's buttons. About this much of it is the subject. */
const BOX_CORE = 0.85;

export function frameBox(replay: Replay, box: Box): void {
  takeCamera(replay);
  const whole = areaOf(box);
  const area = { ...whole, width: whole.width * BOX_CORE, height: whole.height * BOX_CORE };
  replay.viewport.frame({ area, margin: 1.05 / BOX_CORE, closest: CLOSEST_METRES_PER_PIXEL });
}

/** Shows a few exact spots, with room around them. */
export function frameSpots(replay: Replay, places: Place[], closest = CLOSEST_METRES_PER_PIXEL): void {
  if (places.length === 0) return;
  takeCamera(replay);
  replay.viewport.fit(places, closest, SPOTS_MARGIN);
}

function takeCamera(replay: Replay): void {
  replay.stopFollowing();
  replay.wantsFraming.value = false;
  replay.sheet.uncoverMap();
}
