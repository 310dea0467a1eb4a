import { computed, effect, type Signal, signal } from '@preact/signals';
import { type Entry, reasonOf } from '../api';
import { noticeLostAccess } from '../caller';
import { postWithProgress } from '../postWithProgress';
import { refresh } from '../remote';

export type Progress =
  | { stage: 'waiting' }
  | { stage: 'sending'; share: number }
  | { stage: 'done'; entry: Entry; isNew: boolean }
  | { stage: 'failed'; reason: string };

export interface Upload {
  file: File;
  progress: Signal<Progress>;
}

export const uploads = signal<Upload[]>([]);
export const unfinished = computed(
  () => uploads.value.filter(({ progress }) => ['waiting', 'sending'].includes(progress.value.stage)).length,
);

let queue = Promise.resolve();
let cancelling = new AbortController();

/** Sends files to the library one at a time, as the server imports them. A failure does not hold up the rest. */
export function upload(files: File[]): void {
  const added = files.map((file): Upload => ({ file, progress: signal({ stage: 'waiting' }) }));
  uploads.value = [...uploads.value, ...added];
  const cancelled = cancelling.signal;
  for (const { file, progress } of added) {
    queue = queue.then(async () => {
      try {
        cancelled.throwIfAborted();
        progress.value = await send(file, cancelled, (share) => {
          progress.value = { stage: 'sending', share };
        });
        refresh();
      } catch (error) {
        noticeLostAccess(error);
        progress.value = { stage: 'failed', reason: cancelled.aborted ? 'Cancelled' : reasonOf(error) };
      }
    });
  }
}

export function cancelUploads(): void {
  cancelling.abort();
  cancelling = new AbortController();
}

async function send(file: File, cancelled: AbortSignal, onProgress: (share: number) => void): Promise<Progress> {
  const path = `api/recordings?name=${encodeURIComponent(file.name)}`;
  onProgress(0);
  const { status, answer } = await postWithProgress<Entry>(path, file, cancelled, onProgress);
  return { stage: 'done', entry: answer, isNew: status === 201 };
}

// Leaving the document would end the uploads, so the browser asks first.
effect(() => {
  if (unfinished.value === 0) return;
  const ask = (event: Event) => event.preventDefault();
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
});
