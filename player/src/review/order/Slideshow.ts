import { batch, computed } from '@preact/signals';
import { t } from '../../messages/t';
import type { Span } from '../../recording/types';
import { FEATURE_VIEWS } from '../../rendering/display';
import { areaOf } from '../../rendering/framing';
import { speedFor, withRunUp } from '../../replay/pacing';
import type { Replay } from '../../replay/Replay';
import { stopAll } from '../../ui/stopAll';
import type { OrderBook } from './OrderBook';
import { linkOf } from './stepView';
import type { Step } from './types';

/** The slides before and after the steps. No step's id begins with a hyphen. */
export const INTENT = '-intent';
export const ACTIONS = '-actions';

/** Shows steps, and presents them one after another. The step being presented lies in the display, so rooms carry it. */
export class Slideshow {
  readonly slides = computed<Step[]>(() => {
    const [order, answer] = [this.book.order.value, this.book.answer.value];
    if (!order || !answer) return [];
    const { box } = answer.chapters[0] ?? {};
    const slide = (id: string, title: string, ms: number, view: string) => [
      { id, title, text: '', comment: '', fromMs: ms, toMs: ms, view, box },
    ];
    const opens = order.missionStatement.trim() || order.intent.trim();
    const endMs = this.replay.playback.span.toMs;
    return [
      ...(opens ? slide(INTENT, t('order.missionAndIntent'), answer.briefingMs, '?plan=drawn') : []),
      ...order.steps,
      ...(order.actions.length > 0 ? slide(ACTIONS, t('order.actions'), endMs, '') : []),
    ];
  });
  readonly presentedId = computed(() => this.replay.display.value.step);
  readonly index = computed(() => this.slides.value.findIndex(({ id }) => id === this.presentedId.value));
  /** Where the last step was, in case another leader drops it while it is shown. */
  private lastIndex = 0;
  private stopWatching = () => {};

  constructor(
    private readonly replay: Replay,
    private readonly book: OrderBook,
  ) {}

  /** Shows a step's view, paused. */
  preview(step: Step): void {
    this.replay.beforeJump();
    this.open(step);
  }

  present(id?: string): void {
    const slide = this.slides.value.find((one) => one.id === id) ?? this.slides.value[0];
    if (!slide) return;
    this.replay.beforeJump();
    this.show(slide);
  }

  /** It stays on the last step, since a clicker is easily pressed once too often. */
  move(direction: 1 | -1): void {
    const index = this.index.value;
    const slide = this.slides.value[index < 0 ? this.lastIndex + Math.min(direction, 0) : index + direction];
    if (slide) this.show(slide);
  }

  /** Leaves the map where it is, without what the step had opened. */
  end(): void {
    const { playback } = this.replay;
    this.letGo();
    batch(() => {
      this.replay.change(Object.fromEntries(FEATURE_VIEWS.map((name) => [name, undefined])));
      playback.pause();
      playback.loop.value = undefined;
      playback.returnSpeed();
    });
  }

  /** A link, a presenter or the next step is taking the playhead and the camera. */
  letGo(): void {
    this.stopWatching();
    this.stopWatching = () => {};
  }

  /** Plays the step's stretch in half a minute at most, and stops at its end. */
  playOrPause(): void {
    const { playback, startMs } = this.replay;
    const step = this.slides.value[this.index.value];
    if (playback.playing.value || playback.loop.value || !step || step.fromMs === step.toMs) {
      playback.toggle();
      return;
    }
    const stretch = step.origin ? withRunUp(step, playback.span) : step;
    const ms = playback.ms.value;
    const isUnderWay = ms > stretch.fromMs && ms < stretch.toMs && ms - startMs !== linkOf(step, startMs).ms;
    batch(() => {
      if (!isUnderWay) playback.seek(stretch.fromMs);
      playback.borrowSpeed(speedFor(stretch));
    });
    this.stopWatching = stopAll([this.stopWatching, this.pauseAtEnd(stretch)]);
  }

  /** A step waits, so that the leader can speak to its picture first. Only a loop plays at once. */
  private show(step: Step): void {
    const { playback } = this.replay;
    this.lastIndex = this.slides.value.indexOf(step);
    batch(() => {
      this.open(step, step.id);
      if (!playback.loop.value) return;
      playback.seek(step.fromMs);
      playback.play();
    });
  }

  private open(step: Step, presented?: string): void {
    const { replay } = this;
    const { box } = step;
    const link = linkOf(step, replay.startMs);
    batch(() => {
      replay.open({ ...link, view: box && areaOf(box), display: { ...link.display, step: presented } });
      replay.playback.reversed.value = false;
    });
  }

  private pauseAtEnd({ toMs }: Span): () => void {
    const { playback } = this.replay;
    let { seeks } = playback;
    let watches = true;
    const stop = playback.ms.subscribe((ms) => {
      const jumped = playback.seeks !== seeks;
      seeks = playback.seeks;
      if (ms < toMs) return;
      // Later, since the playhead is in the middle of a move.
      queueMicrotask(() => {
        if (!watches) return;
        watches = false;
        batch(() => {
          playback.returnSpeed();
          if (jumped) return;
          playback.pause();
          playback.seek(toMs);
        });
      });
    });
    return () => {
      watches = false;
      stop();
    };
  }
}
