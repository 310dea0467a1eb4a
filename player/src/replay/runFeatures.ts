import { stopAll } from '../ui/stopAll';
import type { Feature } from './Feature';
import type { Replay } from './Replay';

const RETRY_MS = 5000;

/** Runs each feature, and after the first frame loads and runs the rest of it. Returns how to stop. */
export function runFeatures({ features, drawn }: Replay): () => void {
  let stopped = false;
  const stops = features.peek().map((feature) => feature.run?.());

  async function loadRest(feature: Feature, index: number) {
    if (stopped || !feature.loadRest) return;
    const rest = await feature.loadRest().catch(() => undefined);
    if (!rest) setTimeout(loadRest, RETRY_MS, feature, index);
    else if (!stopped) {
      stops.push(rest.run?.());
      features.value = features.value.with(index, { ...feature, ...rest });
    }
  }

  stops.push(drawn.subscribe((isDrawn) => isDrawn && setTimeout(() => features.peek().forEach(loadRest))));
  return () => {
    stopped = true;
    stopAll(stops)();
  };
}
