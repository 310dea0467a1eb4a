import { batch, signal } from '@preact/signals';
import { LiveSource } from '../live/LiveSource';
import { listen } from '../live/listen';
import { Recording } from '../mission/Recording';
import type { Contents } from '../recording/contents';
import { readContents } from '../recording/contents';
import { BadPackage, type PackageSource } from '../recording/source';
import type { StreamStatus } from '../replay/Replay';
import { fetchDetails, type RecordingDetails, recordingUrl, ServerSource } from '../site/recordings';
import { Refused } from '../site/request';

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;

/** Gets a recording from the server and, while it is live, keeps it up to date until it has become a package. */
export class RecordingLoader {
  readonly recording = signal<Recording | undefined>(undefined);
  readonly details = signal<RecordingDetails | undefined>(undefined);
  readonly status = signal<StreamStatus>('ready');
  /** Why it cannot be shown. */
  readonly failure = signal<unknown>(undefined);
  private readonly abort = new AbortController();
  private source: PackageSource | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(private readonly id: string) {}

  async start(): Promise<void> {
    while (!this.abort.signal.aborted) {
      try {
        if (await this.connect()) return;
      } catch (error) {
        if (!this.recording.value || isFinal(error)) {
          this.failure.value = error;
          return;
        }
        this.status.value = 'reconnecting';
      }
      await new Promise((resolve) => setTimeout(resolve, this.retryMs));
      this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
    }
  }

  /** Reads a finished recording anew. */
  readonly reload = () => this.connect();

  stop(): void {
    this.abort.abort();
  }

  /** Resolves to true once the finished package is on show, and to false when a live stream stops. */
  private async connect(): Promise<boolean> {
    const server = new ServerSource(this.id);
    // Most recordings are finished, so their contents are asked for without waiting to hear that this one is.
    const early = this.details.value ? undefined : readContents(server).catch(() => undefined);
    const details = await fetchDetails(this.id);
    this.details.value = details;
    if (details.status !== 'live') {
      server.revision = details.revision;
      const contents = (this.recording.value ? undefined : await early) ?? (await readContents(server));
      this.show(server, contents, 'ready');
      return true;
    }
    if (this.abort.signal.aborted) return false;

    const live = new LiveSource(server);
    const ended = await listen(recordingUrl(this.id, '/live'), this.abort.signal, (message) => {
      this.retryMs = FIRST_RETRY_MS;
      const contents = (message.type === 'state' || message.type === 'more') && live.accept(message);
      if (contents) this.show(live, contents, 'live');
    });
    if (!ended) this.status.value = 'reconnecting';
    return false;
  }

  private show(source: PackageSource, contents: Contents, status: StreamStatus): void {
    batch(() => {
      const recording = this.recording.value;
      if (!recording) this.recording.value = new Recording(source, contents);
      else if (source === this.source) recording.contents.value = contents;
      else recording.switchTo(source, contents);
      this.source = source;
      this.status.value = status;
    });
  }
}

function isFinal(error: unknown): boolean {
  return error instanceof BadPackage || (error instanceof Refused && [401, 403, 404].includes(error.status));
}
