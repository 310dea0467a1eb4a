import { computed, type Signal, signal } from '@preact/signals';
import { t } from '../../messages/t';
import { Refused } from '../../site/request';
import { localDateTime } from '../../ui/localDateTime';
import { warnOnLeaving } from '../../ui/warnOnLeaving';
import { type Entry, reasonOf } from '../api';
import { noticeLostAccess } from '../caller';
import { postWithProgress } from '../postWithProgress';
import { refresh } from '../remote';

export type Progress =
  | { stage: 'waiting' }
  | { stage: 'sending'; share: number }
  | { stage: 'done'; entry: Entry; outcome: 'added' | 'known' | 'restored' }
  | { stage: 'failed'; reason: string; canRestore: boolean };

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
  for (const one of added) enqueue(one, false);
}

/** Sends again a file whose recording was deleted, this time to bring it back. */
export function restore(one: Upload): void {
  one.progress.value = { stage: 'waiting' };
  enqueue(one, true);
}

function enqueue({ file, progress }: Upload, restores: boolean): void {
  const cancelled = cancelling.signal;
  queue = queue.then(async () => {
    try {
      cancelled.throwIfAborted();
      progress.value = await send(file, restores, cancelled, (share) => {
        progress.value = { stage: 'sending', share };
      });
      refresh();
    } catch (error) {
      noticeLostAccess(error);
      progress.value = {
        stage: 'failed',
        reason: cancelled.aborted ? t('upload.cancelled') : reasonOf(error),
        canRestore: error instanceof Refused && error.status === 409,
      };
    }
  });
}

export function cancelUploads(): void {
  cancelling.abort();
  cancelling = new AbortController();
}

async function send(
  file: File,
  restores: boolean,
  cancelled: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Progress> {
  const modified = localDateTime(new Date(file.lastModified).toISOString());
  const path = `api/recordings?${new URLSearchParams({ name: file.name, modified, restore: String(restores) })}`;
  onProgress(0);
  const { status, answer } = await postWithProgress<Entry>(path, file, cancelled, onProgress);
  return { stage: 'done', entry: answer, outcome: restores ? 'restored' : status === 201 ? 'added' : 'known' };
}

// Leaving the document would end the uploads, so the browser asks first.
warnOnLeaving(() => unfinished.value > 0);
