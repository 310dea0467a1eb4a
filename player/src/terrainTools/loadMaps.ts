import type { Replay } from '../replay/Replay';
import { fetchFromMap, fetchMapsOf, type MapDescription, type MapInfo } from '../site/maps';
import { fetchDetails, type RecordingDetails } from '../site/recordings';
import { Refused } from '../site/request';
import type { Ground } from '../terrain/Ground';

const AGAIN_MS = 10_000;

/** Takes a recording's maps, if they are not those that are shown. */
export async function showLayers(ground: Ground, map: RecordingDetails['map']): Promise<void> {
  const layers = map?.layers ?? [];
  const revisions = (maps: MapInfo[]) => maps.map(({ id, revision }) => id + revision).join();
  if (revisions(layers) !== revisions(ground.maps.peek())) {
    ground.maps.value = await Promise.all(layers.map((layer) => fetchFromMap<MapDescription>(layer)));
  }
}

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
      await showLayers(ground, await current);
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
