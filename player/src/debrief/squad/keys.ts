import { squadKey } from '../../rendering/display';
import type { Debrief } from '../types';
import { factionOf } from '../wording';

/** The key in links of one of the debrief's squads. */
export function keyOfSquad(debrief: Debrief, index: number): string {
  const { force, name } = debrief.squads[index];
  return squadKey(factionOf(debrief, force), name);
}

/** -1 if the debrief has no such squad. */
export function indexOfSquad(debrief: Debrief, key: string): number {
  return debrief.squads.findIndex(({ name }, index) => key.endsWith(name) && keyOfSquad(debrief, index) === key);
}
