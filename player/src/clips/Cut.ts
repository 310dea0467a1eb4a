import type { Span } from '../recording/types';
import { SPEEDS } from '../replay/Playback';
import type { Take } from '../replay/reel';

const LONGEST_SINGLE_MS = 60_000;
const LONGEST_AMONG_OTHERS_MS = 15_000;
/** Any longer, and too few bits would be left for a map that can be read. */
const LONGEST_CLIP_MS = 180_000;

/** What a frame shows. */
export interface Frame {
  take: Take;
  ms: number;
  /** Missing while the moment stands. */
  speed?: number;
}

interface Part {
  take: Take;
  speed?: number;
  /** In the clip's time. */
  lengthMs: number;
}

/** Takes laid end to end, each as much faster as the clip's length demands. The recording's pauses are left out. */
export class Cut {
  readonly parts: Part[];
  readonly lengthMs: number;

  constructor(
    takes: Take[],
    private readonly pauses: Span[],
  ) {
    let longest = takes.length > 1 ? LONGEST_AMONG_OTHERS_MS : LONGEST_SINGLE_MS;
    do {
      this.parts = takes.map((take) => this.partOf(take, longest));
      this.lengthMs = this.parts.reduce((sum, { lengthMs }) => sum + lengthMs, 0);
      longest *= 0.95;
    } while (this.lengthMs > LONGEST_CLIP_MS);
  }

  frameAt(clipMs: number): Frame {
    let [index, into] = [0, clipMs];
    while (index < this.parts.length - 1 && into >= this.parts[index].lengthMs) into -= this.parts[index++].lengthMs;
    const { take, speed } = this.parts[index];
    let ms = take.fromMs + into * (speed ?? 0);
    for (const { fromMs, toMs } of speed ? this.pausesIn(take) : []) if (ms > fromMs) ms += toMs - fromMs;
    return { take, ms: Math.min(ms, take.toMs), speed };
  }

  private partOf(take: Take, longestMs: number): Part {
    if (take.standingMs) return { take, lengthMs: Math.min(take.standingMs, longestMs) };
    const playedMs = this.pausesIn(take).reduce(
      (ms, { fromMs, toMs }) => ms - (toMs - fromMs),
      take.toMs - take.fromMs,
    );
    const needed = Math.max(take.speed, playedMs / longestMs);
    // The menu's speeds are too far apart to share out a clip's time.
    const speed = needed < 1 ? (SPEEDS.find((one) => one >= needed) ?? 1) : Math.ceil(needed);
    return { take, speed, lengthMs: playedMs / speed };
  }

  private pausesIn(take: Span): Span[] {
    return this.pauses
      .map(({ fromMs, toMs }) => ({ fromMs: Math.max(fromMs, take.fromMs), toMs: Math.min(toMs, take.toMs) }))
      .filter(({ fromMs, toMs }) => fromMs < toMs);
  }
}
