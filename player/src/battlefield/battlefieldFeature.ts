import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';

/** Markers, objectives, things thrown or laid, and first aid. Like the events that tell of them, they come after the first frame. */
export function battlefieldFeature(replay: Replay): Feature {
  return { loadRest: async () => (await import('./overlays')).battlefieldOverlays(replay) };
}
