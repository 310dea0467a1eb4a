import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { read } from './api';
import { caller, noticeLostAccess } from './caller';

export interface Remote<T> {
  /** The last answer. It stays while the next is on its way, so that the page does not flash. */
  value?: T;
  /** Why the last request failed, if it did. */
  error?: unknown;
  /** Whether the value, if any, answers an earlier question. */
  outdated: boolean;
}

const changes = signal(0);

/** Makes the page fetch again whatever it shows. */
export function refresh(): void {
  changes.value++;
}

/** Keeps an answer of the server's up to date, while the tab is in view. An empty path asks for nothing. */
export function useRemote<T>(path: string, everyMs: number): Remote<T> {
  const [last, setLast] = useState<{ value?: T; error?: unknown; path?: string }>({});

  useEffect(() => {
    if (!path) return undefined;
    const abort = new AbortController();
    let loading = false;
    async function load() {
      if (loading) return;
      loading = true;
      try {
        const value = await read<T>(path, abort.signal);
        if (!abort.signal.aborted) setLast({ value, path });
      } catch (error) {
        if (abort.signal.aborted) return;
        noticeLostAccess(error);
        setLast((earlier) => ({ value: earlier.path === path ? earlier.value : undefined, error, path }));
      }
      loading = false;
    }
    const loadIfSeen = () => document.hidden || load();
    load();
    const timer = setInterval(loadIfSeen, everyMs);
    document.addEventListener('visibilitychange', loadIfSeen, { signal: abort.signal });
    return () => {
      clearInterval(timer);
      abort.abort();
    };
  }, [path, everyMs, changes.value, caller.value?.role]);

  return { value: last.value, error: last.error, outdated: last.path !== path };
}
