import { batch } from '@preact/signals';
import { parseLink } from '../../replay/link';
import type { Replay } from '../../replay/Replay';
import { showDrawnPlan } from './plan';
import { type Bookmark, type Drawing, isDrawing } from './types';

/** Shows a note's moment and place, paused. */
export function goTo(replay: Replay, note: Drawing | Bookmark): void {
  replay.beforeJump();
  batch(() => {
    if (isDrawing(note)) {
      replay.playback.pause();
      if (note.plan) showDrawnPlan(replay);
      else {
        replay.reveal(note.fromMs);
        replay.playback.seek(note.fromMs);
      }
      replay.stopFollowing();
      const places = note.points.map(([east, north]) => ({ east, north }));
      replay.viewport.fit(places, replay.viewport.camera.metresPerPixel);
    } else replay.open({ ...parseLink(note.view), ms: note.ms - replay.startMs });
  });
}
