import { batch, signal } from '@preact/signals';
import type { Span } from '../../recording/types';
import type { Playback } from '../../replay/Playback';
import { speedFor } from '../../replay/pacing';
import { stopAll } from '../../ui/stopAll';
import type { Chapter } from '../types';
import { standingMs } from './pacing';

/** Plays chapters one after another, each at its own speed. Going elsewhere in the recording ends it. */
export class Tour {
  /** Missing while there is no tour. */
  readonly current = signal<{ chapters: Chapter[]; index: number } | undefined>(undefined);
  private stopWatching = () => {};

  /** `show` takes the viewer to a chapter's start, and returns what there is to play of it. */
  constructor(
    private readonly playback: Playback,
    private readonly show: (chapter: Chapter) => Span,
  ) {}

  start(chapters: Chapter[]): void {
    this.play(chapters, 0);
  }

  move(direction: 1 | -1): void {
    const current = this.current.value;
    if (current) this.play(current.chapters, Math.max(0, current.index + direction));
  }

  /** Pauses where it is, at the speed that the viewer had before. */
  end(): void {
    if (!this.current.value) return;
    this.leave();
    this.playback.pause();
  }

  /** Lets go of the playhead, which someone else has taken. */
  leave(): void {
    if (!this.current.peek()) return;
    this.stopWatching();
    this.playback.returnSpeed();
    this.current.value = undefined;
  }

  private play(chapters: Chapter[], index: number): void {
    if (index >= chapters.length) {
      this.end();
      return;
    }
    const { playback } = this;
    this.stopWatching();
    batch(() => {
      const stretch = this.show(chapters[index]);
      this.current.value = { chapters, index };
      playback.borrowSpeed(speedFor(stretch));
      const standing = standingMs(chapters[index], chapters);
      if (standing) playback.pause();
      this.stopWatching = stopAll([this.watch(stretch), standing ? this.wait(standing) : undefined]);
    });
  }

  /** Goes on after a while, unless the viewer has set the chapter playing or moved within it. */
  private wait(ms: number): () => void {
    const from = this.playback.ms.peek();
    const timer = setTimeout(() => this.playback.ms.peek() === from && this.move(1), ms);
    return () => clearTimeout(timer);
  }

  private watch({ fromMs, toMs }: Span): () => void {
    const { playback } = this;
    const current = this.current.value;
    let seeks = playback.seeks;
    return playback.ms.subscribe((ms) => {
      const jumped = playback.seeks !== seeks;
      seeks = playback.seeks;
      if (ms >= fromMs && ms < toMs) return;
      // Later, since the playhead is in the middle of a move, and may yet pause at the recording's end.
      queueMicrotask(() => {
        if (this.current.value !== current) return;
        if (jumped || ms < fromMs) this.leave();
        else this.move(1);
      });
    });
  }
}
