import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';

/** The base map, the place search and the ruler. */
export function terrainFeature(replay: Replay): Feature {
  return { loadRest: async () => (await import('./TerrainTools')).terrainTools(replay) };
}
