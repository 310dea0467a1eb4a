import { effect } from '@preact/signals';
import { formatLink, parseLink } from './link';
import type { Replay } from './Replay';

/** Browsers refuse a page that rewrites its address much more often. */
const WRITE_INTERVAL_MS = 500;

/** Keeps the address a link to what is shown, and makes back and forward undo jumps. Returns how to stop. */
export function bindAddressBar(replay: Replay): () => void {
  const page = location.pathname;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write() {
    clearTimeout(timer);
    timer = undefined;
    if (location.pathname === page) history.replaceState(null, '', page + formatLink(replay.link));
  }

  function read() {
    if (location.pathname === page) replay.open(parseLink(location.search));
  }

  read();
  addEventListener('popstate', read);
  replay.beforeJump = () => {
    write();
    history.pushState(null, '', location.href);
  };
  const stopWatching = effect(() => {
    // Read only to be told of changes.
    [replay.link, replay.map.resting.value];
    timer ??= setTimeout(write, WRITE_INTERVAL_MS);
  });

  return () => {
    stopWatching();
    clearTimeout(timer);
    removeEventListener('popstate', read);
  };
}
