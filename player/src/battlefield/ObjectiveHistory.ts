import { countUpTo, msOf } from '../mission/binarySearch';
import { getOrCreate } from '../mission/getOrCreate';
import { type Place, placeAt } from '../mission/grid';
import { objectiveKey } from '../mission/states';
import type { MissionEvent } from '../recording/types';

/** An objective from some moment on. Factions are given by key, which is empty for nobody and for unknown. */
export interface Objective {
  ms: number;
  name: string;
  /** Missing once it is removed, and for as long as no event has said where it is. */
  place?: Place;
  metres?: number;
  headquarters: boolean;
  holder: string;
  /** Missing unless it is contested. */
  attacker?: string;
  attackEndsMs: number;
}

/** A source that gives no ids does not say when an attack fails, so its word holds only this long. */
const UNENDED_ATTACK_MS = 60_000;

/** Every state of every objective, so that any moment is looked up and not played towards. */
export class ObjectiveHistory {
  private readonly statesByKey = new Map<string, Objective[]>();

  constructor(events: readonly MissionEvent[]) {
    for (const event of events) {
      if (event.type !== 'objective') continue;
      const states = getOrCreate(this.statesByKey, objectiveKey(event), () => []);
      const before = states.at(-1);
      const { ms, id, name = '', position, radius, contested, holder, removed } = event;
      const faction = event.faction === 'UNKNOWN' ? '' : (event.faction ?? '');
      states.push({
        ms,
        name,
        place: removed ? undefined : position?.some(Boolean) ? placeAt(position) : before?.place,
        metres: radius && radius / 100,
        headquarters: event.headquarters ?? false,
        holder: contested ? (holder ?? before?.holder ?? '') : faction,
        attacker: contested ? faction : undefined,
        attackEndsMs: id ? Infinity : ms + UNENDED_ATTACK_MS,
      });
    }
  }

  at(ms: number): Objective[] {
    return [...this.statesByKey.values()].flatMap((states) => {
      const state: Objective | undefined = states[countUpTo(states, ms, msOf) - 1];
      return !state?.place ? [] : ms < state.attackEndsMs ? state : { ...state, attacker: undefined };
    });
  }
}
