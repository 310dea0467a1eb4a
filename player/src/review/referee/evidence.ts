import { formatWholeMetres, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import type { Place } from '../../mission/grid';
import type { Visit } from './Crossings';

/** The server's answer. Seconds count from the recording's start. */
export interface Fire {
  exchanges: {
    opening: 'first' | 'unanswered' | 'tooClose' | 'otherFire' | 'unrecorded';
    leadSeconds?: number;
    lines: FireLine[];
  }[];
  omitted: number;
  hasShots: boolean;
  hasHits: boolean;
  timed: boolean;
}

interface FireLine {
  seconds: number;
  kind: 'shot' | 'hit' | 'kill';
  party: 0 | 1;
  attacker: number;
  attackerName: string;
  target: number;
  targetName: string;
  targetIsVehicle?: boolean;
  weapon?: string;
  range?: number;
  count: number;
  orderUnknown?: boolean;
}

/** One moment of either kind of evidence, in words. */
export interface Line {
  ms: number;
  words: string;
  detail: string;
  /** Whether it is worked out, and was not recorded. */
  inferred: boolean;
  /** The entities and the place that show it. */
  entities: number[];
  at?: Place;
  /** What begins with this line. */
  heading?: string;
}

export interface Evidence {
  title: string;
  summary: string;
  lines: Line[];
  /** What it cannot show. */
  caveats: string[];
}

export function fireEvidence(fire: Fire, names: string[], startMs: number, frameSeconds: number): Evidence {
  const lines = fire.exchanges.flatMap(({ opening, leadSeconds = 0, lines }) =>
    lines.map(
      ({ seconds, kind, party, attacker, attackerName, target, targetName, weapon, range, count, ...more }, index) => ({
        ms: startMs + Math.round(seconds * 1000),
        words: t(`referee.line.${kind === 'kill' && more.targetIsVehicle ? 'wreck' : kind}`, {
          attacker: attackerName,
          target: targetName,
          count,
        }),
        detail: joinFacts(
          kind === 'shot' && t('referee.inferred'),
          weapon,
          range !== undefined && formatWholeMetres(range),
          more.orderUnknown && t('referee.orderUnknown'),
        ),
        inferred: kind === 'shot',
        entities: [attacker, target],
        heading:
          index > 0
            ? undefined
            : t(`referee.opening.${opening}`, { first: names[party], other: names[1 - party], seconds: leadSeconds }),
      }),
    ),
  );
  return {
    title: t('referee.fireTitle', { one: names[0], other: names[1] }),
    summary: t('referee.exchanges', { count: fire.exchanges.length }),
    lines,
    caveats: [
      t(fire.hasShots ? 'referee.caveat.aim' : 'referee.caveat.noShots'),
      !fire.hasHits && t('referee.caveat.noHits'),
      !fire.timed && t('referee.caveat.frames', { seconds: frameSeconds }),
      fire.omitted > 0 && t('referee.caveat.omitted', { count: fire.omitted }),
    ].filter((caveat) => caveat !== false),
  };
}

export function zoneEvidence(visits: Visit[], zone: string, frameSeconds: number, caveats: string[]): Evidence {
  const lines = visits.map(({ who, vehicle, level, fromMs, toMs, at, began, ended }) => ({
    ms: fromMs,
    words: t(`referee.began.${began}`, { name: who.name }),
    detail: joinFacts(
      who.faction.name,
      vehicle?.name,
      level !== 'ground' && t(`referee.level.${level}`),
      began !== 'between' &&
        (toMs > fromMs ? t('referee.stayed', { time: formatElapsed(toMs - fromMs) }) : t('referee.oneFrame')),
      began !== 'between' && t(`referee.ended.${ended ?? 'never'}`),
    ),
    inferred: began === 'between',
    entities: [who.id],
    at,
  }));
  const people = (some: Visit[]) => new Set(some.map(({ who }) => who.subject)).size;
  const sure = people(visits.filter(({ level, began }) => level === 'ground' && began !== 'between'));
  return {
    title: t('referee.zoneTitle', { zone }),
    summary: t('referee.visitors', { count: sure, others: people(visits) - sure }),
    lines,
    caveats: [t('referee.caveat.stays', { seconds: frameSeconds }), ...caveats],
  };
}

/** A step's words: its findings and what they rest on, and then the first lines, as far as they fit in `room`. */
export function inWords({ summary, lines, caveats }: Evidence, startMs: number, room: number): string {
  const findings = lines.filter(({ heading }) => heading);
  const told = (findings.length > 0 ? findings : lines).slice(0, 3).map(({ ms, heading, words, detail }) => {
    const line = t('referee.told', { time: formatElapsed(ms - startMs), words, detail });
    return heading ? `${line} ${heading}` : line;
  });
  return [summary, ...told, ...caveats].reduce((all, next) =>
    all.length + next.length < room ? `${all} ${next}` : all,
  );
}
