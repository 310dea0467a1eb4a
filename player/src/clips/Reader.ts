import { effect } from '@preact/signals';
import { Recording } from '../mission/Recording';

/** Resolves once a condition on signals holds. */
export function until(holds: () => unknown, cancel: AbortSignal): Promise<void> {
  let stop = () => {};
  return new Promise<void>((resolve, reject) => {
    const abort = () => reject(cancel.reason);
    if (cancel.aborted) abort();
    cancel.addEventListener('abort', abort);
    const stopWatching = effect(() => void (holds() && resolve()));
    stop = () => {
      stopWatching();
      cancel.removeEventListener('abort', abort);
    };
  }).finally(() => stop());
}

/** Reads a recording into caches of its own, so that a clip pushes out none of the chunks that the viewer is playing. */
export class Reader {
  readonly recording: Recording;
  private requests = 0;

  /** It keeps up with a running mission until it is cancelled. */
  constructor(
    shown: Recording,
    private readonly cancel: AbortSignal,
  ) {
    const { source } = shown;
    const read = (entry: string) => {
      this.requests++;
      return source.read(entry);
    };
    // Overlays hold the page's own subjects and factions, and must find those same ones in a scene.
    const { roster, deaths, events } = shown;
    this.recording = Object.assign(new Recording({ read }, shown.contents.peek()), { roster, deaths, events });
    const stop = shown.contents.subscribe((contents) => {
      // Another source gives the same names to other blocks.
      if (shown.source === source) this.recording.contents.value = contents;
    });
    cancel.addEventListener('abort', stop);
  }

  /** Whether a block has been sent for, and has not come. */
  get isLoading(): boolean {
    return this.requests > this.recording.arrivals.value;
  }

  /** Resolves once all that has been sent for has come, and rejects if any of it fails. */
  async loaded(): Promise<void> {
    const { failure } = this.recording;
    let failed: unknown;
    await until(() => {
      failed ??= failure.value;
      return failed || !this.isLoading;
    }, this.cancel);
    if (failed) throw failed;
  }
}
