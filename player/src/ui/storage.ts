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
