import { compareNames } from '../messages/format';
import type { Faction } from './factions';
import { getOrCreate } from './getOrCreate';
import type { Roster } from './Roster';
import { locate, type Scene, type Whereabouts } from './scene';

export interface Squad {
  name: string;
  members: Whereabouts[];
}

export interface Force {
  faction: Faction;
  squads: Squad[];
  standing: number;
  total: number;
}

export function countStanding(members: Whereabouts[]): number {
  return members.filter(({ actor }) => actor && actor.life !== 'dead').length;
}

/** The order of battle at a moment: each player once, from when they join, and each AI unit while it is there. */
export function forcesAt(roster: Roster, scene: Scene): Force[] {
  const byFaction = new Map<Faction, Map<string, Whereabouts[]>>();
  for (const subject of roster.subjects) {
    const found = locate(subject, scene);
    if (found?.identity.kind !== 'unit' || found.identity.nobody || !(found.actor || subject.isPlayer)) continue;
    const groups = getOrCreate(byFaction, found.identity.faction, () => new Map());
    getOrCreate(groups, found.identity.group, (): Whereabouts[] => []).push(found);
  }
  return roster.factions.flatMap((faction) => {
    const squads = [...(byFaction.get(faction) ?? [])].map(([name, members]) => ({ name, members }));
    const everyone = squads.flatMap((squad) => squad.members);
    squads.sort((a, b) => compareNames(a.name, b.name));
    return everyone.length > 0 ? { faction, squads, standing: countStanding(everyone), total: everyone.length } : [];
  });
}
