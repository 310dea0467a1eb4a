import type { MissionEvent, Shot, Span } from '../recording/types';

/** The shots of one second. A long mission has far too many to keep, but the timeline needs only these. */
export interface Burst {
  ms: number;
  shots: number;
}

export function bursts(shots: Shot[]): Burst[] {
  const found: Burst[] = [];
  for (const shot of shots) {
    const last = found.at(-1);
    if (last && shot.ms - last.ms < 1000) last.shots++;
    else found.push({ ms: shot.ms, shots: 1 });
  }
  return found;
}

/** In shots, so that a recording without any still shows where it was busy. */
const WEIGHTS: Partial<Record<MissionEvent['type'], number>> = { hit: 3, explosion: 5, killed: 10 };

/** How much fighting each of `bins` equal stretches holds, from 0 to 1. */
export function activity(
  span: Span,
  bins: number,
  gunfire: readonly Burst[],
  events: readonly MissionEvent[],
): number[] {
  const totals = new Array<number>(bins).fill(0);
  const add = (ms: number, weight: number) => {
    if (ms < span.fromMs || ms > span.toMs) return;
    totals[Math.min(bins - 1, Math.floor(((ms - span.fromMs) / (span.toMs - span.fromMs || 1)) * bins))] += weight;
  };
  for (const burst of gunfire) add(burst.ms, burst.shots);
  for (const event of events) add(event.ms, WEIGHTS[event.type] ?? 0);
  const most = Math.max(1, ...totals);
  // The root keeps a skirmish visible beside the main assault.
  return totals.map((total) => Math.sqrt(total / most));
}
