import { batch, signal } from '@preact/signals';
import { Refused } from '../../site/request';
import { recallJson, remember } from '../../ui/storage';
import { saveNote } from './api';
import { reasonFor } from './reasonFor';
import type { Changes, Note } from './types';

const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 30_000;

/**
 * The changes to a recording's notes that the server has yet to confirm. They are kept in the browser's storage and sent
 * until it does. Each names its note and states the whole of it, so sending one twice does no harm.
 */
export class SaveQueue {
  readonly unsaved = signal<Changes>(new Map());
  /** Why the last try failed. */
  readonly failure = signal<{ reason: string; needsSignIn: boolean } | undefined>(undefined);
  private sending = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private stopped = false;

  constructor(
    private readonly recordingId: string,
    private readonly onSaved: (id: string, note: Note | undefined) => void,
  ) {}

  /** Takes up what an earlier page left unsaved. Runs until the returned function is called. */
  run(): () => void {
    this.unsaved.value = new Map(Object.entries(this.stored()).map(([id, note]) => [id, note ?? undefined]));
    this.send();
    return () => {
      this.stopped = true;
      clearTimeout(this.timer);
    };
  }

  add(id: string, note: Note | undefined): void {
    this.unsaved.value = new Map(this.unsaved.value).set(id, note);
    this.store({ ...this.stored(), [id]: note ?? null });
    this.send();
  }

  discard(): void {
    for (const id of this.unsaved.value.keys()) this.drop(id);
  }

  /** One at a time, so that an undo cannot overtake what it undoes. */
  send(): void {
    this.sending = this.sending.then(async () => {
      clearTimeout(this.timer);
      for (const [id, note] of this.unsaved.value) {
        if (this.stopped) return;
        if (!this.isWaiting(id, note)) continue;
        try {
          await saveNote(this.recordingId, id, note);
          this.confirm(id, note);
        } catch (error) {
          if (!this.isWaiting(id, note)) continue;
          const status = error instanceof Refused ? error.status : undefined;
          this.failure.value = { reason: reasonFor(error), needsSignIn: status === 401 };
          // A refusal of one note holds up no other.
          if (status === undefined || status >= 500 || status === 408 || status === 429) return this.sendLater();
        }
      }
    });
  }

  private sendLater(): void {
    this.timer = setTimeout(() => this.send(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
  }

  private isWaiting(id: string, note: Note | undefined): boolean {
    return this.unsaved.value.has(id) && this.unsaved.value.get(id) === note;
  }

  private confirm(id: string, note: Note | undefined): void {
    this.retryMs = FIRST_RETRY_MS;
    batch(() => {
      this.onSaved(id, note);
      if (this.isWaiting(id, note)) this.drop(id);
    });
  }

  private drop(id: string): void {
    this.unsaved.value = new Map([...this.unsaved.value].filter(([other]) => other !== id));
    const { [id]: _, ...others } = this.stored();
    this.store(others);
    if (this.unsaved.value.size === 0) this.failure.value = undefined;
  }

  /** Read anew for each change, since another tab may have added its own. An erased note is null. */
  private stored(): Record<string, Note | null> {
    return recallJson('localStorage', `unsaved.${this.recordingId}`) ?? {};
  }

  private store(changes: Record<string, Note | null>): void {
    const text = Object.keys(changes).length > 0 ? JSON.stringify(changes) : '';
    remember('localStorage', `unsaved.${this.recordingId}`, text);
  }
}
