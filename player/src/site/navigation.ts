import { batch, signal } from '@preact/signals';

declare global {
  interface Window {
    /** Set only in an exported file, where it stands in for the server. */
    hotwashOffline?: {
      urlOf(path: string): string;
      fetch(url: string, options?: RequestInit): Promise<Response>;
    };
  }
}

/** Resolves a path such as `api/recordings` against the site's root, which may lie under a URL prefix. */
export function siteUrl(path: string): string {
  return window.hotwashOffline?.urlOf(path) ?? new URL(path, document.baseURI).href;
}

// A relative <base> would be resolved afresh as the address changes, so it is pinned before the first change.
document.querySelector('base')?.setAttribute('href', document.baseURI);

function currentPath(): string {
  return location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, '');
}

/** The page's path below the site's root, with no leading slash: `r/abc`, `open`, or empty for the library. */
export const path = signal(currentPath());

/** The query string as of the last navigation. The replay page rewrites its own without telling. */
export const search = signal(location.search);

function readAddress(): void {
  batch(() => {
    path.value = currentPath();
    search.value = location.search;
  });
}

addEventListener('popstate', readAddress);

/** Goes to another page of the site without loading the document again. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', siteUrl(to));
  readAddress();
}

/** Sends the viewer to sign in, and back here afterwards. */
export function signInUrl(): string {
  return siteUrl(`signin?next=${encodeURIComponent(currentPath() + location.search)}`);
}
