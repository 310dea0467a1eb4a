import { effect, signal } from '@preact/signals';
import { formatLink } from '../../replay/link';
import type { Replay } from '../../replay/Replay';
import { stopAll } from '../../ui/stopAll';
import { type Pen, pointOf } from '../drawing/Pen';
import type { Notebook } from '../notes/Notebook';
import { isDrawing } from '../notes/types';
import { readChoices, readScrolls, withinLimit } from './choices';
import type { ClientMessage } from './messages';

const LEAST_GAP_MS = 33;
/** Followers play by themselves, and are told the time this often so that they do not drift. */
const BEAT_MS = 500;
/** A panel also scrolls when it is replaced or filled, of which no event tells. */
const SCROLL_CHECK_MS = 100;

export interface Presented {
  replay: Replay;
  notebook: Notebook;
  pen: Pen;
}

/** Sends what this page shows to its room, until the returned function is called. */
export function present({ replay, notebook, pen }: Presented, send: (message: ClientMessage) => void): () => void {
  const { playback, viewport } = replay;
  // A hidden tab draws no frames, so its playhead stands still.
  const hidden = signal(document.hidden);
  const onVisibility = () => {
    hidden.value = document.hidden;
  };
  const scrolls = signal(JSON.stringify(readScrolls()));
  const scrollCheck = setInterval(() => {
    scrolls.value = JSON.stringify(readScrolls());
  }, SCROLL_CHECK_MS);
  let last = { gist: '', at: 0 };

  function sendView() {
    const { link } = replay;
    const { width, height, ...middle } = viewport.area;
    const playing = playback.playing.value && !hidden.value;
    const choices = withinLimit({ ...readChoices(replay.shown), ...readScrolls() });
    const steady = { seeks: playback.seeks, playing, reversed: playback.reversed.value };
    const [ms, centre] = [playback.ms.value - replay.startMs, pointOf(middle)];
    // It leaves out whatever followers can work out for themselves.
    const gist = JSON.stringify([
      { ...link, ms: link.ms === undefined, view: undefined },
      [steady, choices, width, height, playing || ms, (playing && link.following) || centre],
    ]);
    if (gist === last.gist && !(playing && performance.now() - last.at >= BEAT_MS)) return;
    last = { gist, at: performance.now() };
    send({ type: 'view', link: formatLink(link), ms, ...steady, centre, reach: [width, height], choices });
  }

  function sendPointer() {
    // A finished stroke is held up until it is saved, or followers would see it blink.
    const saving = [...notebook.queue.unsaved.value.values()].filter((note) => note !== undefined).findLast(isDrawing);
    const place = viewport.pointer.value;
    send({ type: 'pointer', at: place && pointOf(place), stroke: pen.stroke.value ?? saving });
  }

  document.addEventListener('visibilitychange', onVisibility);
  return stopAll([
    () => document.removeEventListener('visibilitychange', onVisibility),
    () => clearInterval(scrollCheck),
    notebook.sketches.subscribe((drawings) => send({ type: 'sketches', drawings })),
    throttled(
      () => [
        replay.link,
        playback.ms.value,
        playback.playing.value,
        playback.reversed.value,
        viewport.moving.value,
        viewport.size.value,
        hidden.value,
        readChoices(replay.shown),
        scrolls.value,
      ],
      sendView,
    ),
    throttled(() => [viewport.pointer.value, pen.stroke.value, notebook.queue.unsaved.value], sendPointer),
  ]);
}

/** Acts as soon as anything that `watch` reads has changed, unless it has only just acted. Returns how to stop. */
function throttled(watch: () => unknown, act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let due = false;
  let stopped = false;
  function run() {
    if (stopped || timer !== undefined || !due) return;
    due = false;
    timer = setTimeout(() => {
      timer = undefined;
      run();
    }, LEAST_GAP_MS);
    act();
  }
  const stopWatching = effect(() => {
    watch();
    due = true;
    // Once the rest of the change has been made.
    queueMicrotask(run);
  });
  return () => {
    stopped = true;
    stopWatching();
  };
}
