import { signal } from '@preact/signals';
import { recallJson, remember } from './storage';

/** A player, by their name and, once the history has them, by their id there, which outlasts a change of name. */
export interface Someone {
  name: string;
  id?: string;
}

const stored = recallJson<Partial<Someone> | null>('localStorage', 'me');

/** Who the viewer has said they are. Only this browser knows it. */
export const me = signal(typeof stored?.name === 'string' ? (stored as Someone) : undefined);
me.subscribe((someone) => remember('localStorage', 'me', someone ? JSON.stringify(someone) : ''));

/** The index of the viewer among some players, or -1. A name that two of them share is nobody's. */
export function findMe(players: Someone[], { name, id }: Partial<Someone> = me.value ?? {}): number {
  const byId = id ? players.findIndex((player) => player.id === id) : -1;
  const named = players.filter((player) => player.name === name);
  return byId < 0 && named.length === 1 ? players.indexOf(named[0]) : byId;
}
