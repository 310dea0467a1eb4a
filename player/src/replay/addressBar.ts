import { computed, effect } from '@preact/signals';
import { formatLink, parseLink } from './link';
import type { Replay } from './Replay';

/** Browsers refuse a page that rewrites its address much more often. */
const WRITE_INTERVAL_MS = 500;

/** Keeps the address a link to what is shown, and makes back and forward undo jumps. Returns how to stop. */
export function bindAddressBar(replay: Replay): () => void {
  const page = location.pathname;
  const extra = computed(() =>
    replay.features.value.flatMap((feature) => feature.addressParameter?.value ?? []).join('&'),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write() {
    clearTimeout(timer);
    timer = undefined;
    const query = [formatLink(replay.link).slice(1), extra.value].filter(Boolean).join('&');
    if (location.pathname === page) history.replaceState(null, '', query ? `${page}?${query}` : page);
  }

  function read() {
    if (location.pathname === page) replay.open(parseLink(location.search));
  }

  read();
  addEventListener('popstate', read);
  replay.keepInHistory = () => {
    write();
    history.pushState(null, '', location.href);
  };
  const stopWatching = effect(() => {
    // Read only to be told of changes.
    [replay.link, replay.viewport.resting.value, extra.value];
    timer ??= setTimeout(write, WRITE_INTERVAL_MS);
  });
  // At once, so that a presenter who reloads straight away is still in their room.
  const stopNoting = extra.subscribe((added) => !location.search.includes(added) && write());

  return () => {
    stopNoting();
    stopWatching();
    clearTimeout(timer);
    removeEventListener('popstate', read);
  };
}
