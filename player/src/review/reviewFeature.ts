import { computed } from '@preact/signals';
import { t } from '../messages/t';
import type { Feature, Tab } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { roomCode } from './roomCode';

/** Rooms, notes and drawings. */
export function reviewFeature(replay: Replay): Feature {
  // Read only once, so that going back undoes a jump and does not leave the room.
  roomCode.value = new URLSearchParams(location.search).get('room') || undefined;
  const tab: Tab = { id: 'notes', label: t('notes.notes') };
  return {
    addressParameter: computed(() => roomCode.value && `room=${encodeURIComponent(roomCode.value)}`),
    tabs: (tabs) => tabs.toSpliced(-1, 0, tab),
    loadRest: async () => (await import('./reviewViews')).reviewViews(replay, tab),
  };
}
