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
    const own = new Recording({ read }, shown.contents.peek());
    this.recording = own;
    const stop = effect(() => {
      const contents = { ...shown.contents.value, verdicts: shown.verdicts.value };
      // Another source gives the same names to other blocks.
      if (shown.source !== source) return;
      own.contents.value = contents;
      own.events.items.value = shown.events.items.value;
      own.whyNoVerdicts.value = shown.whyNoVerdicts.value;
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
