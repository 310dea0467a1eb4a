import { clamp } from '../../mission/clamp';
import type { Playback } from '../../replay/Playback';

/** In the viewer's time. An error below the first is the network's jitter, and one past the second is jumped. */
const IGNORED_MS = 25;
const LONGEST_EASED_MS = 500;
/** How much faster or slower than the presenter a follower may play, to make up an error. */
const MOST_BIAS = 0.2;

/** Keeps a playing playhead in step with another, by running it a little fast or slow. It never jerks or turns back. */
export class Pacer {
  /** In the mission's time. */
  private owedMs = 0;

  constructor(private readonly playback: Playback) {}

  jumpTo(ms: number): void {
    this.owedMs = 0;
    this.playback.seek(ms);
  }

  aimAt(ms: number): void {
    const { loop, speed } = this.playback;
    let error = ms - this.playback.ms.value;
    if (loop.value) {
      // One of the two may have just gone round.
      const length = loop.value.toMs - loop.value.fromMs;
      error -= length * Math.round(error / length);
    }
    const size = Math.abs(error) / speed.value;
    if (size > LONGEST_EASED_MS) this.jumpTo(ms);
    else this.owedMs = size > IGNORED_MS ? error : 0;
  }

  /** For each frame, with the viewer's time since the last. */
  ease(realMs: number): void {
    const { ms, playing, speed, loop } = this.playback;
    if (this.owedMs === 0 || !playing.value) return;
    const most = MOST_BIAS * realMs * speed.value;
    const step = clamp(this.owedMs, -most, most);
    // Out of the loop, playback would take it for the end of a lap.
    if (loop.value && (ms.value + step < loop.value.fromMs || ms.value + step > loop.value.toMs)) return;
    this.owedMs -= step;
    ms.value += step;
  }
}
