import type { Recording } from '../../mission/Recording';
import { recordingUrl } from '../../site/recordings';
import { request, SAME_ORIGIN_PROOF } from '../../site/request';
import { ask, readPacked, SAVE_TIMEOUT_MS } from '../notes/api';
import type { OrderServer } from './OrderBook';
import type { Order } from './types';

export function siteServer(recordingId: string): OrderServer {
  return {
    fetch: async () => (await ask(recordingId, '/order')).json(),
    async save(revision, order) {
      const body = JSON.stringify({ revision, order });
      return (
        await ask(recordingId, '/order', { method: 'PUT', body, signal: AbortSignal.timeout(SAVE_TIMEOUT_MS) })
      ).json();
    },
  };
}

/** A package from the viewer's own disk has the order that was saved when it was downloaded, if any. */
export function packageServer(recording: Recording): OrderServer {
  return {
    async fetch() {
      const { order, briefingMs = 0 } = await readPacked<{ order?: Order; briefingMs?: number }>(recording);
      return order && { revision: '', order, chapters: [], proposed: [], briefingMs, mayWrite: false };
    },
    save: () => Promise.reject(new Error('A package cannot be changed')),
  };
}

/** A faction's key, empty for nobody, or null for the game's word. */
export async function nameWinner(recordingId: string, winningFaction: string | null): Promise<void> {
  await request(recordingUrl(recordingId), {
    method: 'PATCH',
    headers: new Headers([[...SAME_ORIGIN_PROOF], ['Content-Type', 'application/json']]),
    body: JSON.stringify({ winningFaction }),
  });
}
