import { effect } from '@preact/signals';
import { roomCode } from '../review/roomCode';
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
    const query = formatLink(replay.link);
    const room = roomCode.value ? `${query ? '&' : '?'}room=${encodeURIComponent(roomCode.value)}` : '';
    if (location.pathname === page) history.replaceState(null, '', page + query + room);
  }

  function read() {
    if (location.pathname === page) replay.open(parseLink(location.search));
  }

  // Read only once, so that going back undoes a jump and does not leave the room.
  roomCode.value = new URLSearchParams(location.search).get('room') || undefined;
  read();
  addEventListener('popstate', read);
  replay.beforeJump = () => {
    write();
    history.pushState(null, '', location.href);
  };
  const stopWatching = effect(() => {
    // Read only to be told of changes.
    [replay.link, replay.map.resting.value, roomCode.value];
    timer ??= setTimeout(write, WRITE_INTERVAL_MS);
  });
  // At once, so that a presenter who reloads straight away is still in their room.
  const stopNoting = roomCode.subscribe((code) => code && !location.search.includes(code) && write());

  return () => {
    stopNoting();
    stopWatching();
    clearTimeout(timer);
    removeEventListener('popstate', read);
  };
}
