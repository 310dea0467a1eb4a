import { formatWholeMetres, joinFacts } from '../messages/format';
import { type MessageId, t } from '../messages/t';
import type { HitOrKill, MissionEvent, Position } from '../recording/types';
import type { Faction } from './factions';
import type { Identity, Roster } from './Roster';
import { wordMatcher } from './wordMatcher';

export const CATEGORIES = [
  'kill',
  'teamKill',
  'objective',
  'message',
  'chat',
  'hit',
  'explosion',
  'connection',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** An event put into words: who did what to whom. */
export interface LogEntry {
  ms: number;
  category: Category;
  by?: Identity;
  /** Who did what to whom, with `by` and `victim` as its arguments. An entry that names neither has `text`. */
  sentence?: MessageId;
  text?: string;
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
      return describeHitOrKill(event, roster);
    case 'explosion': {
      const by = roster.identity(event.attacker, event.frame);
      const words = by ? { sentence: 'event.causedExplosion' as const } : { text: t('event.explosion') };
      return {
        ms: event.ms,
        category: 'explosion',
        ...words,
        detail: event.weapon ?? '',
        by,
        position: event.position,
      };
    }
    case 'connected':
    case 'disconnected': {
      const name = roster.name(event.name);
      return entry(
        'connection',
        t(name ? `event.player.${event.type}` : `event.unnamedPlayer.${event.type}`, { name }),
      );
    }
    case 'objective': {
      const faction = event.faction ? roster.faction(event.faction) : undefined;
      const state = event.contested ? 'contested' : 'captured';
      const text = t(event.name ? `event.objective.${state}` : `event.unnamedObjective.${state}`, { name: event.name });
      return { ...entry('objective', text, faction?.name), faction, position: event.position };
    }
    case 'outcome': {
      const faction = event.winner ? roster.faction(event.winner) : undefined;
      return {
        ...entry(
          'objective',
          faction ? t('event.won', { side: faction.name }) : t('event.missionEnded'),
          event.message,
        ),
        faction,
      };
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

function describeHitOrKill(event: HitOrKill, roster: Roster): LogEntry {
  const victim = roster.identity(event.victim, event.frame);
  const by = event.attacker === event.victim ? undefined : roster.identity(event.attacker, event.frame);
  const friendly = by?.kind === 'unit' && victim?.kind === 'unit' && by.faction.side === victim.faction.side;
  const verb = event.type === 'hit' ? 'hit' : victim?.kind === 'vehicle' ? 'destroyed' : 'killed';
  const metres = by && event.distance !== undefined ? event.distance / 100 : undefined;
  return {
    ms: event.ms,
    category: event.type === 'hit' ? 'hit' : friendly ? 'teamKill' : 'kill',
    by,
    sentence: by ? `event.attack.${verb}` : `event.loss.${verb}`,
    victim,
    detail: joinFacts(event.weapon, metres !== undefined && formatWholeMetres(metres)),
    weapon: event.weapon,
    metres,
  };
}

/** The entries of the given categories that hold every word of the query. */
export function filterLog(log: LogEntry[], categories: ReadonlySet<Category>, query: string): LogEntry[] {
  const matches = wordMatcher(query);
  const isFound = (entry: LogEntry) => matches(textOf(entry), entry.by?.group, entry.victim?.group, entry.detail);
  return log.filter((entry) => categories.has(entry.category) && (!query || isFound(entry)));
}

/** Worded only when asked for, since a live mission's log is built anew with each event. */
export function textOf({ sentence, text = '', by, victim }: LogEntry): string {
  return sentence ? t(sentence, { by: by?.name, victim: victim?.name, verb: String }).trim() : text;
}

export function isKill(entry: LogEntry): boolean {
  return entry.category === 'kill' || entry.category === 'teamKill';
}
