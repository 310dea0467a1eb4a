import { signal } from '@preact/signals';
import { recall, remember } from '../ui/storage';

export const MAX_NAME = 40;

/** In hex. Unlike `randomUUID`, it works over plain HTTP. */
export function randomId(bytes = 8): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The secret by which the server knows this browser's room and notes. It is in no link. */
export const browserKey = /^\w{32}$/.exec(recall('localStorage', 'key'))?.[0] ?? randomId(16);
remember('localStorage', 'key', browserKey);

/** What others in a room see, and what bookmarks are signed with. */
export const ownName = signal(recall('localStorage', 'name').slice(0, MAX_NAME));
ownName.subscribe((name) => remember('localStorage', 'name', name));
