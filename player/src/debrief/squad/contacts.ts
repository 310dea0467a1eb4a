import type { Debrief } from '../types';
import { factionOf } from '../wording';
import type { Contact, SquadStory } from './types';

export const LEAD_IN_SECONDS = 4;
const RUN_OUT_SECONDS = 10;

export function contactAt({ contacts }: SquadStory, seconds: number): Contact | undefined {
  return contacts.findLast(
    ({ startSeconds, endSeconds }) =>
      seconds >= Math.floor(startSeconds - LEAD_IN_SECONDS) && seconds <= endSeconds + RUN_OUT_SECONDS,
  );
}

export function enemyName(debrief: Debrief, { force, squad }: Contact['enemies'][number]): string {
  return debrief.squads[squad ?? -1]?.name ?? factionOf(debrief, force).name;
}
