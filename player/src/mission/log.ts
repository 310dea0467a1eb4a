import type { Harm, MissionEvent, Position } from '../archive/types';
import type { Faction } from './factions';
import type { Identity, Roster, Subject } from './Roster';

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

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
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
      return entry('message', joined(...values) || (event.name ?? ''), values.length > 0 ? event.name : '');
    }
    case 'chat':
      return entry('chat', event.text ?? '', joined(roster.name(event.name), event.channel));
    default:
      return undefined;
  }
}

function describeHarm(event: Harm, roster: Roster): LogEntry {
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
    detail: joined(event.weapon, metres !== undefined && `${Math.round(metres)} m`),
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

export function wordMatcher(query: string): (...texts: (string | undefined)[]) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (...texts) => {
    const text = words.length > 0 ? texts.join(' ').toLowerCase() : '';
    return words.every((word) => text.includes(word));
  };
}

export function isKill(entry: LogEntry): boolean {
  return entry.category === 'kill' || entry.category === 'teamKill';
}

export interface Score {
  kills: number;
  teamKills: number;
  vehicleKills: number;
  deaths: number;
}

export const NO_SCORE: Score = { kills: 0, teamKills: 0, vehicleKills: 0, deaths: 0 };

/** Everyone's score up to a moment, across their lives. */
export function scoresAt(kills: LogEntry[], ms: number): Map<Subject, Score> {
  const scores = new Map<Subject, Score>();
  const add = ({ subject }: Identity, key: keyof Score) => {
    const score = scores.get(subject) ?? { ...NO_SCORE };
    score[key]++;
    scores.set(subject, score);
  };
  for (const { ms: when, by, victim, category } of kills) {
    if (when > ms) break;
    if (!victim) continue;
    add(victim, 'deaths');
    if (by) add(by, victim.kind === 'vehicle' ? 'vehicleKills' : category === 'teamKill' ? 'teamKills' : 'kills');
  }
  return scores;
}
