import { t } from '../messages/t';
import { type DeclaredFaction, SIDES, type Side } from '../recording/types';
import type { Force } from '../recording/verdicts';
import { getOrCreate } from './getOrCreate';

export interface Faction {
  /** Empty for what belongs to nobody, such as a parked car. */
  key: string;
  name: string;
  colour: string;
  side: Side;
}

const STOCK: Record<Side, { keys: string[]; name: string; colour: string }> = {
  WEST: { keys: ['WEST', 'BLUFOR', 'US'], name: t('side.blufor'), colour: '#2F74E0' },
  EAST: { keys: ['EAST', 'OPFOR', 'USSR'], name: t('side.opfor'), colour: '#D8423A' },
  GUER: {
    keys: ['GUER', 'INDEPENDENT', 'INDFOR', 'IND', 'RESISTANCE', 'FIA'],
    name: t('side.independent'),
    colour: '#2E9E55',
  },
  CIV: { keys: ['CIV'], name: t('side.civilian'), colour: '#A05CC8' },
};

const NOBODY: Faction = { key: '', name: t('side.unaligned'), colour: '#7C8792', side: 'CIV' };

export type FactionLookup = (key?: string) => Faction;

export function isColour(text: string | undefined): text is string {
  return /^#[0-9a-f]{6}$/i.test(text ?? '');
}

/** Finds the faction behind a key, whether or not the mission declared it. A key always gives the same object. */
export function factionLookup(declared: DeclaredFaction[], sideNames: Record<string, string> = {}): FactionLookup {
  const renamed = new Map(Object.entries(sideNames));
  const known = new Map([['', NOBODY]]);

  function describe(key: string): Faction {
    const given = declared.find((faction) => faction.key === key);
    const stockSide = SIDES.find((side) => STOCK[side].keys.includes(key.toUpperCase())) ?? 'CIV';
    const side = SIDES.find((side) => side === given?.side) ?? stockSide;
    return {
      key,
      side,
      name: renamed.get(key) || given?.name || (key.toUpperCase() === side ? STOCK[side].name : key),
      colour: isColour(given?.colour) ? given.colour : STOCK[side].colour,
    };
  }

  return (key = '') => getOrCreate(known, key, () => describe(key));
}

/** A force stands for all its factions, under the key of the first. */
export function factionOfForce({ side, name, colour, factions }: Force, own = factionLookup([])): Faction {
  const keys = factions.filter(Boolean);
  return {
    key: keys[0] ?? side,
    side,
    name: name || keys.map((key) => own(key).name).join(' / ') || STOCK[side].name,
    colour: isColour(colour) ? colour : STOCK[side].colour,
  };
}

/** Finds the force that a faction belongs to, or else the faction itself. */
export function forceLookup(forces: Force[], own: FactionLookup): FactionLookup {
  const known = new Map<string | undefined, Faction>();
  for (const force of forces) {
    const whole = factionOfForce(force, own);
    for (const key of force.factions) if (key) known.set(key, whole);
  }
  return (key) => known.get(key) ?? own(key);
}
