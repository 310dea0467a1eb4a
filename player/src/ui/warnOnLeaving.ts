import { effect } from '@preact/signals';

/** Has the browser ask before the page is closed or reloaded, while the signals read say so. Returns how to stop. */
export function warnOnLeaving(wouldLose: () => boolean): () => void {
  return effect(() => {
    if (!wouldLose()) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  });
}
