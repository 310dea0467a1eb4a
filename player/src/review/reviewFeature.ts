import { computed } from '@preact/signals';
import { t } from '../messages/t';
import type { Feature, Tab } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { roomCode } from './roomCode';

/** Rooms, notes, drawings and the running order. `reload` reads the recording anew, after a correction. */
export function reviewFeature(replay: Replay, reload?: () => Promise<unknown>): Feature {
  // Read only once, so that going back undoes a jump and does not leave the room.
  const linked = new URLSearchParams(location.search);
  roomCode.value = linked.get('room') || undefined;
  const own: Tab[] = [
    { id: 'notes', label: t('notes.notes') },
    { id: 'order', label: t('order.tab') },
  ];
  return {
    addressParameter: computed(() => roomCode.value && `room=${encodeURIComponent(roomCode.value)}`),
    tabs: (tabs) => tabs.toSpliced(-1, 0, ...own),
    loadRest: async () => (await import('./reviewViews')).reviewViews(replay, own, linked, reload),
  };
}
