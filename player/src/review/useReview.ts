import { effect, type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Replay } from '../replay/Replay';
import type { Review } from './Review';

type Views = typeof import('./views');
type Loaded = Signal<{ review: Review; views: Views } | undefined>;

const RETRY_MS = 5000;
const sittings = new WeakMap<Replay, Loaded>();

function sittingOf(replay: Replay): Loaded {
  const loaded = sittings.get(replay) ?? signal(undefined);
  sittings.set(replay, loaded);
  return loaded;
}

/** The room, the notes and the pen, with the components that show them. Missing until the first frame has been drawn. */
export function useReview(replay: Replay) {
  return sittingOf(replay).value;
}

/** Loads and runs them for as long as the one component that calls it is mounted. */
export function useRunningReview(replay: Replay) {
  useLayoutEffect(() => {
    let stop = () => {};
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function load() {
      const views = await import('./views').catch(() => undefined);
      if (!wanted) return;
      if (views) {
        const review = new views.Review(replay);
        stop = review.run();
        sittingOf(replay).value = { review, views };
      } else timer = setTimeout(load, RETRY_MS);
    }
    const stopWaiting = effect(() => {
      if (replay.drawn.value) timer = setTimeout(load);
    });
    return () => {
      wanted = false;
      stopWaiting();
      clearTimeout(timer);
      stop();
    };
  }, [replay]);
  return useReview(replay);
}
