import type { Span } from '../../archive/types';
import type { LogEntry } from '../../mission/log';

const LEAD_IN_MS = 6000;
const RUN_OUT_MS = 2000;

/** Names a kill in links: by its victim's id and, since a unit may die more than once, its time. */
export function incidentKey(victim: number, ms: number): string {
  return `${victim}-${ms}`;
}

/** The victim's death that is nearest to the key's time. */
export function findKill(kills: LogEntry[], key: string | undefined): LogEntry | undefined {
  const [, victim, ms] = /^(\d+)-(-?\d+)$/.exec(key ?? '')?.map(Number) ?? [];
  if (victim === undefined) return undefined;
  const deaths = kills.filter((kill) => kill.victim?.id === victim);
  return deaths.sort((a, b) => Math.abs(a.ms - ms) - Math.abs(b.ms - ms))[0];
}

/** What is looped. Where frames are far apart it is longer, so that there is movement before and a body after. */
export function incidentStretch(ms: number, frameSeconds: number): Span {
  const frameMs = frameSeconds * 1000;
  return { fromMs: ms - Math.max(LEAD_IN_MS, 2 * frameMs), toMs: ms + Math.max(RUN_OUT_MS, 1.5 * frameMs) };
}
