import { formatWholeMetres, joinFacts } from '../messages/format';
import { type MessageId, t } from '../messages/t';
import type { HitOrKill, MissionEvent, Position } from '../recording/types';
import { EXCLUSIONS, type Loss } from '../recording/verdicts';
import { between } from './binarySearch';
import type { Faction } from './factions';
import { type LossWords, wordLoss } from './lossWords';
import { wordOther } from './otherEvents';
import type { Identity, Roster } from './Roster';
import { onlyNews } from './states';
import { actionName, counterName, partName, reasonName, taskState, wordTreatment } from './vocabulary';
import { wordMatcher } from './wordMatcher';

const KILL_CATEGORIES = ['kill', 'teamKill', 'civilianKill', 'otherLoss'] as const;

/** Those that are listed at first. */
export const USUAL_CATEGORIES = [...KILL_CATEGORIES, 'objective', 'task', 'message', 'chat'] as const;

export const CATEGORIES = [
  ...USUAL_CATEGORIES,
  'hit',
  'treatment',
  'counter',
  'gameMaster',
  'explosion',
  'connection',
  'noLoss',
] as const;

const PHASES = ['lobby', 'briefing', 'game', 'debriefing'] as const;

/** A hit this near in time to a fatal blow is that blow. */
const SAME_BLOW_MS = 250;

export type Category = (typeof CATEGORIES)[number];

/** An event put into words: who did what to whom. */
export interface LogEntry extends Omit<LossWords, 'sentence'> {
  ms: number;
  category: Category;
  by?: Identity;
  /** Who did what to whom, with `by` and `victim` as its arguments. An entry that names neither has `text`. */
  sentence?: MessageId;
  text?: string;
  victim?: Identity;
  detail: string;
  weapon?: string;
  /** The range of a hit or kill. */
  metres?: number;
  /** Where it landed, in words. */
  part?: string;
  /** Whose business it is, if not everyone's. */
  audience?: Faction[];
  /** Whose doing it was, where no entity says so. */
  faction?: Faction;
  position?: Position;
  /** The verdict that it words. */
  loss?: Loss;
}

/** Given `losses`, it has those in place of the kills that the game reported. */
export function buildLog(events: readonly MissionEvent[], roster: Roster, losses?: readonly Loss[]): LogEntry[] {
  const kills = new Map(
    events.flatMap((event) => (event.type === 'killed' ? [[`${event.ms} ${event.victim}`, event] as const] : [])),
  );
  const hits = events.filter((event): event is HitOrKill => event.type === 'hit');
  return onlyNews(events)
    .flatMap((event) => (losses && event.type === 'killed' ? [] : (describe(event, roster) ?? [])))
    .concat(
      losses?.map((loss) => describeLoss(loss, roster, hits, kills.get(`${loss.ms} ${loss.victim.entity}`))) ?? [],
    )
    .sort((a, b) => a.ms - b.ms);
}

function describe(event: MissionEvent, roster: Roster): LogEntry | undefined {
  const entry = (category: Category, text: string, detail = '') => ({ ms: event.ms, category, text, detail });
  switch (event.type) {
    case 'killed':
    case 'hit':
      return describeReport(event, roster);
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
      const state = event.contested ? 'contested' : event.held ? 'held' : 'captured';
      const text = t(event.name ? `event.objective.${state}` : `event.unnamedObjective.${state}`, { name: event.name });
      return {
        ...entry('objective', text, joinFacts(faction?.name, event.capturer)),
        faction,
        position: event.position,
      };
    }
    case 'outcome': {
      const faction = event.winner ? roster.faction(event.winner) : undefined;
      return {
        ...entry(
          'objective',
          faction ? t('event.won', { side: faction.name }) : t('event.missionEnded'),
          joinFacts(reasonName(event.reason), event.message),
        ),
        faction,
      };
    }
    case 'treated': {
      const [victim, by] = [event.patient, event.medic].map((id) => roster.identity(id, event.frame));
      const medic = !by ? 'unknown' : by === victim ? 'self' : 'other';
      return (
        victim && {
          ms: event.ms,
          category: 'treatment',
          ...wordTreatment(event, medic),
          by: medic === 'other' ? by : undefined,
          victim,
        }
      );
    }
    case 'task': {
      const audience = event.factions?.length ? [...new Set(event.factions.map(roster.faction))] : undefined;
      const detail = joinFacts(taskState(event.state), ...(audience ?? []).map(({ name }) => name), event.text);
      const faction = audience?.length === 1 ? audience[0] : undefined;
      return { ...entry('task', event.title || t('event.task'), detail), audience, faction, position: event.position };
    }
    case 'counter': {
      const faction = event.faction ? roster.faction(event.faction) : undefined;
      const text = t('event.counter', { name: counterName(event.name), value: event.value });
      return { ...entry('counter', text, faction && roster.ownFaction(event.faction).name), faction };
    }
    case 'gameMaster': {
      const target = roster.identity(event.target, event.frame);
      const text = joinFacts(actionName(event.action), target?.name ?? event.text);
      return {
        ...entry('gameMaster', text, joinFacts(t('category.gameMaster'), roster.name(event.name))),
        victim: target,
        position: event.position,
      };
    }
    case 'note':
      return entry('message', event.text ?? '');
    case 'relation': {
      const [one, other] = [event.faction, event.other].map((key) => roster.ownFaction(key).name);
      return entry('objective', t(event.allied ? 'event.nowAllied' : 'event.nowHostile', { one, other }));
    }
    case 'phase': {
      const phase = PHASES.find((name) => name === event.name);
      return phase && entry('message', t(`event.phase.${phase}`));
    }
    case 'other': {
      const words = wordOther(event.name, event.values);
      return words && { ms: event.ms, detail: '', ...words };
    }
    case 'chat':
      return entry('chat', event.text ?? '', joinFacts(roster.name(event.name), event.channel));
    default:
      return undefined;
  }
}

function describeLoss(loss: Loss, roster: Roster, hits: HitOrKill[], report?: HitOrKill): LogEntry {
  const { ms, cause, weapon, range, notes } = loss;
  const victim = roster.party(loss.victim);
  const by = cause === 'self' ? undefined : roster.party(loss.attacker);
  const isVehicle = victim?.kind === 'vehicle';
  const metres = range === undefined ? undefined : range / 100;
  const blowMs = loss.blowMs ?? ms;
  const blow = by && between(hits, blowMs - SAME_BLOW_MS, blowMs).findLast((hit) => hit.victim === victim?.id);
  const part = partName(blow?.part);
  const inFull = report && report.weapon === weapon ? weaponInFull(report) : weapon;
  const exclusion = EXCLUSIONS.find((note) => notes?.includes(note));
  return {
    ms,
    category: categoryOf(loss, isVehicle),
    ...wordLoss(cause, isVehicle, by !== undefined),
    by,
    victim,
    detail: joinFacts(exclusion && t(`verdict.uncounted.${exclusion}`), blowFacts(inFull, metres), part),
    part,
    weapon,
    metres,
    loss,
  };
}

function categoryOf({ cause }: Loss, isVehicle: boolean): Category {
  if (cause === 'enemy') return 'kill';
  if (cause === 'none') return 'noLoss';
  if (isVehicle) return 'otherLoss';
  return cause === 'friendly' ? 'teamKill' : cause === 'civilian' ? 'civilianKill' : 'otherLoss';
}

/** A hit or a kill in the game's own words. */
function describeReport(event: HitOrKill, roster: Roster): LogEntry {
  const victim = roster.identity(event.victim, event.frame);
  const by = event.attacker === event.victim ? undefined : roster.identity(event.attacker, event.frame);
  const verb = event.type === 'hit' ? 'hit' : victim?.kind === 'vehicle' ? 'destroyed' : 'killed';
  const metres = by && event.distance !== undefined ? event.distance / 100 : undefined;
  return {
    ms: event.ms,
    category: event.type === 'hit' ? 'hit' : 'kill',
    by,
    sentence: by ? `event.attack.${verb}` : `event.loss.${verb}`,
    victim,
    detail: joinFacts(blowFacts(weaponInFull(event), metres), partName(event.part)),
    part: partName(event.part),
    weapon: event.weapon,
    metres,
  };
}

function weaponInFull({ mount, weapon, magazine }: HitOrKill): string {
  return joinFacts(mount, weapon, magazine);
}

export function blowFacts(weapon: string | undefined, metres: number | undefined): string {
  return joinFacts(weapon, metres !== undefined && formatWholeMetres(metres));
}

/** The entries of the given categories that hold every word of the query. */
export function filterLog(log: LogEntry[], categories: ReadonlySet<Category>, query: string): LogEntry[] {
  const matches = wordMatcher(query);
  const isFound = (entry: LogEntry) =>
    matches(textOf(entry), entry.by?.group, entry.victim?.group, entry.label, entry.detail);
  return log.filter((entry) => categories.has(entry.category) && (!query || isFound(entry)));
}

/** Worded only when asked for, since a live mission's log is built anew with each event. */
export function textOf({ sentence, text = '', by, victim }: LogEntry): string {
  return sentence ? t(sentence, { by: by?.name, victim: victim?.name, verb: String }).trim() : text;
}

/** Whether it is a death or a wreck, of any cause. */
export function isKill({ category }: LogEntry): boolean {
  return KILL_CATEGORIES.some((name) => name === category);
}
