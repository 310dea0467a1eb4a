import type { Replay } from '../replay/Replay';
import { fetchFromMap, type MapDescription } from '../site/maps';
import { fetchDetails, type RecordingDetails } from '../site/recordings';

const AGAIN_MS = 10_000;

/** Fetches a recording's maps. While it is live its survey may finish, so that is watched for. Returns how to stop. */
export function loadMaps({ ground, status }: Replay, details: RecordingDetails): () => void {
  let timer: ReturnType<typeof setTimeout>;
  let stopped = false;

  async function load(current: Promise<RecordingDetails> | RecordingDetails): Promise<void> {
    let settled = false;
    try {
      const layers = (await current).map?.layers ?? [];
      const known = ground.maps.peek();
      if (layers.map((layer) => layer.id).join() !== known.map((map) => map.id).join()) {
        ground.maps.value = await Promise.all(layers.map((layer) => fetchFromMap<MapDescription>(layer)));
      }
      settled = status.peek() === 'ready' || ground.hasHeights.peek();
    } catch {
      // The mission is shown without its map meanwhile.
    }
    if (!settled && !stopped) timer = setTimeout(() => load(fetchDetails(details.id)), AGAIN_MS);
  }

  load(details);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
