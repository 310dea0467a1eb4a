import { joinFacts } from '../messages/format';
import type { HitOrKill, MissionEvent, Position } from '../recording/types';
import type { Faction } from './factions';
import type { Identity, Roster } from './Roster';
import { wordMatcher } from './wordMatcher';

export const CATEGORIES = {
  kill: 'Kills',
  teamKill: 'Team kills',
  objective: 'Objectives',
  message: 'Messages',
  chat: 'Chat',
  hit: 'Hits',
  explosion: 'Explosions',
  connection: 'Connections',
} as const;

export type Category = keyof typeof CATEGORIES;

/** An event put into words: who did what to whom. */
export interface LogEntry {
  ms: number;
  category: Category;
  by?: Identity;
  text: string;
  victim?: Identity;
  detail: string;
  weapon?: string;
  /** The range of a hit or kill, as the game gave it. */
  metres?: number;
  /** Whose doing it was, where no entity says so. */
  faction?: Faction;
  position?: Position;
}

export function buildLog(events: readonly MissionEvent[], roster: Roster): LogEntry[] {
  return events.flatMap((event) => describe(event, roster) ?? []).sort((a, b) => a.ms - b.ms);
}

function describe(event: MissionEvent, roster: Roster): LogEntry | undefined {
  const entry = (category: Category, text: string, detail = '') => ({ ms: event.ms, category, text, detail });
  switch (event.type) {
    case 'killed':
    case 'hit':
      return describeHarm(event, roster);
    case 'explosion': {
      const by = roster.identity(event.attacker, event.frame);
      return {
        ...entry('explosion', by ? 'caused an explosion' : 'Explosion', event.weapon),
        by,
        position: event.position,
      };
    }
    case 'connected':
    case 'disconnected':
      return entry('connection', `${roster.name(event.name) || 'A player'} ${event.type}`);
    case 'objective': {
      const faction = event.faction ? roster.faction(event.faction) : undefined;
      const text = `${event.name || 'An objective'} ${event.contested ? 'contested' : 'captured'}`;
      return { ...entry('objective', text, faction?.name), faction, position: event.position };
    }
    case 'outcome': {
      const faction = event.winner ? roster.faction(event.winner) : undefined;
      return { ...entry('objective', faction ? `${faction.name} won` : 'The mission ended', event.message), faction };
    }
    case 'note':
      return entry('message', event.text ?? '');
    case 'other': {
      const values = (event.values ?? []).map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
      return entry('message', joinFacts(...values) || (event.name ?? ''), values.length > 0 ? event.name : '');
    }
    case 'chat':
      return entry('chat', event.text ?? '', joinFacts(roster.name(event.name), event.channel));
    default:
      return undefined;
  }
}

function describeHarm(event: HitOrKill, roster: Roster): LogEntry {
  const victim = roster.identity(event.victim, event.frame);
  const by = event.attacker === event.victim ? undefined : roster.identity(event.attacker, event.frame);
  const friendly = by?.kind === 'unit' && victim?.kind === 'unit' && by.faction.side === victim.faction.side;
  const verb = event.type === 'hit' ? 'hit' : victim?.kind === 'vehicle' ? 'destroyed' : 'killed';
  const metres = by && event.distance !== undefined ? event.distance / 100 : undefined;
  return {
    ms: event.ms,
    category: event.type === 'hit' ? 'hit' : friendly ? 'teamKill' : 'kill',
    by,
    text: by ? verb : `was ${verb}`,
    victim,
    detail: joinFacts(event.weapon, metres !== undefined && `${Math.round(metres)} m`),
    weapon: event.weapon,
    metres,
  };
}

/** The entries of the given categories that hold every word of the query. */
export function filterLog(log: LogEntry[], categories: ReadonlySet<Category>, query: string): LogEntry[] {
  const matches = wordMatcher(query);
  return log.filter(
    ({ category, by, text, victim, detail }) =>
      categories.has(category) && matches(by?.name, by?.group, text, victim?.name, victim?.group, detail),
  );
}

export function isKill(entry: LogEntry): boolean {
  return entry.category === 'kill' || entry.category === 'teamKill';
}
