import { isKill, type LogEntry } from '../../mission/log';
import type { Span } from '../../recording/types';

const LEAD_IN_MS = 6000;
const RUN_OUT_MS = 2000;

/** Names a kill or hit in links: by its victim's id and, since a unit may die more than once, its time. */
export function incidentKey(victim: number, ms: number, isHit = false): string {
  return `${isHit ? 'hit-' : ''}${victim}-${ms}`;
}

export function parseIncidentKey(key = ''): { victim: number; ms: number; isHit: boolean } | undefined {
  const [, hit, victim, ms] = /^(hit-)?(\d+)-(-?\d+)$/.exec(key) ?? [];
  return victim ? { victim: Number(victim), ms: Number(ms), isHit: !!hit } : undefined;
}

/** The victim's death, or the hit on them, that is nearest to the key's time. */
export function findIncident(log: LogEntry[], key: string | undefined): LogEntry | undefined {
  const wanted = parseIncidentKey(key);
  if (!wanted) return undefined;
  const off = (entry: LogEntry) => Math.abs(entry.ms - wanted.ms);
  return log
    .filter(
      (entry) =>
        entry.victim?.id === wanted.victim && (wanted.isHit ? entry.category === 'hit' : isKill(entry) || entry.loss),
    )
    .sort((a, b) => off(a) - off(b) || Number(isKill(b)) - Number(isKill(a)))[0];
}

/** What is looped. Where frames are far apart it is longer, so that there is movement before and a body after. */
export function incidentStretch(ms: number, frameSeconds: number): Span {
  const frameMs = frameSeconds * 1000;
  return { fromMs: ms - Math.max(LEAD_IN_MS, 2 * frameMs), toMs: ms + Math.max(RUN_OUT_MS, 1.5 * frameMs) };
}
