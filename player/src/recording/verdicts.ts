// The server's account of who is who, and of who is to blame for each loss. The player shows it, and judges nothing.

import type { Position, Side, Timed } from './types';

export const VERDICTS_ENTRY = 'verdicts.json.gz';

/** What the third number of a position is measured from. */
export type HeightDatum = 'sea' | 'ground' | 'none';

/** The factions of one side that are never hostile to each other. It is what the tables call a side. */
export interface Force {
  side: Side;
  name?: string;
  colour?: string;
  factions: string[];
}

export interface Relation {
  faction: string;
  other: string;
  fromMs: number;
  allied: boolean;
  source: 'game' | 'inferred' | 'admin';
}

/** Who an entity is from one frame on. */
export interface Spell {
  frame: number;
  /** The index of the reported profile that gives its name and role. */
  profile: number;
  faction?: string;
  group?: string;
  /** The same for all of one player's lives. */
  person?: number;
  /** Why it counts for nothing. */
  nobody?: 'spectator' | 'droneCrew' | 'emptySlot' | 'abandoned';
}

/** An entity without spells is as it was reported. */
export interface Casting {
  id: number;
  spells?: Spell[];
}

export type Cause = 'enemy' | 'friendly' | 'civilian' | 'mishap' | 'self' | 'unknown' | 'none';

export type Figure = 'kills' | 'vehicleKills' | 'teamKills' | 'civilianKills' | 'deaths' | 'vehiclesLost';

/** The notes that keep a loss out of totals. */
export const EXCLUSIONS = ['beforeStart', 'afterOutcome', 'trimmed'] as const;

export type LossNote =
  | (typeof EXCLUSIONS)[number]
  | 'earlierHit'
  | 'earlierShot'
  | 'explosion'
  | 'placedEarlier'
  | 'withVehicle'
  | 'withCrew'
  | 'gameMaster'
  | 'gunner'
  | 'mountedGun'
  | 'attackerGone'
  | 'rangeUnknown'
  | 'crash'
  | 'collision'
  | 'allies'
  | 'hostileFaction'
  | 'unusedVehicle'
  | 'unreported'
  | 'leftServer'
  | 'repeated'
  | 'parachute'
  | 'spectator'
  | 'droneCrew'
  | 'emptySlot'
  | 'abandoned';

/** An entity as it was in a frame. */
export interface Party {
  entity: number;
  frame: number;
}

/** The verdict on one death or wreck. */
export interface Loss extends Timed {
  victim: Party;
  cause: Cause;
  attacker?: Party;
  firedFrom?: number;
  weapon?: string;
  range?: number;
  at?: Position;
  /** Where the victim was at the blow, if that came earlier. */
  struckAt?: Position;
  from?: Position;
  blowMs?: number;
  /** The figures of the victim and of the attacker that it adds to. */
  debit?: Figure;
  credit?: Figure;
  notes?: LossNote[];
  /** The game's word. */
  reported?: { attacker?: number; weapon?: string; distance?: number };
}

export interface Verdicts {
  heights?: HeightDatum;
  forces?: Force[];
  relations?: Relation[];
  entities?: Casting[];
  losses?: Loss[];
}
