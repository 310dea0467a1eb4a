import { signal } from '@preact/signals';

export const MAX_NAME = 40;

type Store = 'localStorage' | 'sessionStorage';

export function recall(store: Store, name: string): string {
  try {
    return window[store].getItem(`hotwash.${name}`) ?? '';
  } catch {
    return '';
  }
}

export function recallJson<T>(store: Store, name: string): T | undefined {
  try {
    return JSON.parse(recall(store, name));
  } catch {
    return undefined;
  }
}

/** An empty value takes up no room. */
export function remember(store: Store, name: string, value: string): void {
  try {
    if (value) window[store].setItem(`hotwash.${name}`, value);
    else window[store].removeItem(`hotwash.${name}`);
  } catch {
    // Storage is blocked, so it lasts as long as the page.
  }
}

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
