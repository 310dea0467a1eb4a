import { batch } from '@preact/signals';
import type { DebriefSession } from '../DebriefSession';

/** In a link, it stands for whoever opens it. */
export const ME = 'me';

/** Opens a player's page, with their whole route in view. */
export function openPerson(session: DebriefSession, key: string): void {
  const { replay } = session;
  replay.beforeJump();
  batch(() => {
    session.closeChapter();
    session.incident.close();
    replay.select(undefined);
    replay.change({ person: key, stats: undefined, moments: undefined, squads: undefined });
    replay.tabInFront.value = false;
    replay.sheet.raise('person');
    session.introducesPerson.value = true;
  });
}
