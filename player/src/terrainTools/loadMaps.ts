import type { Replay } from '../replay/Replay';
import { fetchFromMap, fetchMapsOf, type MapDescription } from '../site/maps';
import { fetchDetails, type RecordingDetails } from '../site/recordings';
import { Refused } from '../site/request';

const AGAIN_MS = 10_000;

/** Fetches a recording's maps. While it is live its survey may finish, so that is watched for. Returns how to stop. */
export function loadMaps({ ground, status, recording }: Replay, details: RecordingDetails | undefined): () => void {
  let timer: ReturnType<typeof setTimeout>;
  let stopped = false;

  // A file from the viewer's own disk has no details.
  const ask = async () =>
    details ? (await fetchDetails(details.id)).map : fetchMapsOf(recording.manifest.peek().mission);

  async function load(current: ReturnType<typeof ask> | RecordingDetails['map']): Promise<void> {
    let settled = false;
    try {
      const layers = (await current)?.layers ?? [];
      const known = ground.maps.peek();
      if (layers.map((layer) => layer.id).join() !== known.map((map) => map.id).join()) {
        ground.maps.value = await Promise.all(layers.map((layer) => fetchFromMap<MapDescription>(layer)));
      }
      settled = status.peek() === 'ready' || ground.hasHeights.peek();
    } catch (error) {
      // The mission is shown without its map meanwhile, or for good where the site is closed to this viewer.
      settled = !details && error instanceof Refused && error.status === 401;
    }
    if (!settled && !stopped) timer = setTimeout(() => load(ask()), AGAIN_MS);
  }

  load(details ? details.map : ask());
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
