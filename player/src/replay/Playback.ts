import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../mission/clamp';
import type { Span } from '../recording/types';

export const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 20, 30, 60, 120];

/** However far apart a live mission's ticks are, each is reached this soon after it arrives. */
const LIVE_GLIDE_MS = 700;
/** From further behind, as after a spell in a hidden tab, gliding would only be a blur. */
const LONGEST_GLIDE_MS = 15_000;

export interface PlaybackRange {
  span: Span;
  pauses: Span[];
  live: boolean;
}

/** The playhead, and the rules by which it moves. It knows nothing of what is drawn. */
export class Playback {
  readonly ms = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The viewer's own speed, while something that plays by itself has set another. */
  readonly ownSpeed = signal<number | undefined>(undefined);
  readonly reversed = signal(false);
  readonly loop = signal<Span | undefined>(undefined);
  /** Counts the jumps, to tell them from playing. */
  seeks = 0;
  private readonly keepsUp = signal(false);
  /** Whether the playhead is keeping up with a running mission. */
  readonly atLiveEdge = computed(() => this.keepsUp.value && this.range.value.live);
  private glide = { toMs: Number.NaN, rate: 1 };

  constructor(private readonly range: ReadonlySignal<PlaybackRange>) {}

  /** What the timeline covers, and the playhead keeps to. */
  get span(): Span {
    return this.range.value.span;
  }

  /** The mission's milliseconds for each of the viewer's, negative in reverse. */
  get rate(): number {
    return this.speed.value * (this.reversed.value ? -1 : 1);
  }

  seek(ms: number): void {
    const { fromMs, toMs } = this.range.value.span;
    this.seeks++;
    const loop = this.loop.value;
    batch(() => {
      this.keepsUp.value = false;
      this.ms.value = clamp(ms, fromMs, toMs);
      if (loop && (this.ms.value < loop.fromMs || this.ms.value > loop.toMs)) this.loop.value = undefined;
    });
  }

  pause(): void {
    batch(() => {
      this.playing.value = false;
      this.keepsUp.value = false;
    });
  }

  /** At the end, it starts over. */
  play(): void {
    const { span, live } = this.range.value;
    const [start, end] = this.reversed.value ? [span.toMs, span.fromMs] : [span.fromMs, span.toMs];
    if (this.ms.value === end && !live && !this.loop.value) this.seek(start);
    this.playing.value = true;
  }

  /** Forwards, and from where it is. */
  playAt(speed: number): void {
    batch(() => {
      this.speed.value = speed;
      this.reversed.value = false;
      this.playing.value = true;
    });
  }

  /** Plays at another speed than the viewer's own, until `returnSpeed`. */
  borrowSpeed(speed: number): void {
    batch(() => {
      this.ownSpeed.value ??= this.speed.value;
      this.playAt(speed);
    });
  }

  returnSpeed(): void {
    batch(() => {
      this.speed.value = this.ownSpeed.peek() ?? 1;
      this.ownSpeed.value = undefined;
    });
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  reverse(): void {
    this.keepsUp.value = false;
    this.reversed.value = !this.reversed.value;
  }

  changeSpeed(notches: number): void {
    this.speed.value = SPEEDS[clamp(SPEEDS.indexOf(this.speed.value) + notches, 0, SPEEDS.length - 1)];
  }

  /** Repeats the stretch between two moments, given in either order. */
  loopBetween(oneMs: number, otherMs: number): void {
    const { span } = this.range.value;
    const [fromMs, toMs] = [oneMs, otherMs].map((ms) => clamp(ms, span.fromMs, span.toMs)).sort((a, b) => a - b);
    this.keepsUp.value = false;
    this.loop.value = fromMs < toMs ? { fromMs, toMs } : undefined;
  }

  goLive(): void {
    batch(() => {
      this.ms.value = this.range.value.span.toMs;
      this.loop.value = undefined;
      this.playAt(1);
      this.keepsUp.value = true;
    });
  }

  /** Moves on by `realMs` of the viewer's time. */
  advance(realMs: number): void {
    if (!this.playing.value) return;
    if (this.atLiveEdge.value) {
      this.keepUp(realMs);
      return;
    }
    const { span, pauses, live } = this.range.value;
    const backwards = this.reversed.value;
    let ms = this.ms.value + realMs * this.rate;
    const pause = pauses.find(({ fromMs, toMs }) => ms > fromMs && ms < toMs);
    if (pause) ms = backwards ? pause.fromMs : pause.toMs;

    const loop = this.loop.value;
    if (loop && (ms > loop.toMs || ms < loop.fromMs)) ms = backwards ? loop.toMs : loop.fromMs;
    this.ms.value = clamp(ms, span.fromMs, span.toMs);
    if (loop || (backwards ? ms > span.fromMs : ms < span.toMs)) return;
    if (live && !backwards) this.goLive();
    else this.pause();
  }

  private keepUp(realMs: number): void {
    const { toMs } = this.range.value.span;
    const behind = toMs - this.ms.value;
    if (toMs !== this.glide.toMs) this.glide = { toMs, rate: Math.max(1, behind / LIVE_GLIDE_MS) };
    this.ms.value = behind > LONGEST_GLIDE_MS ? toMs : Math.min(toMs, this.ms.value + realMs * this.glide.rate);
  }
}
