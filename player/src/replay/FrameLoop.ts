import { effect, signal } from '@preact/signals';
import { EMPTY_SCENE, locate, type Scene } from '../mission/scene';
import type { Framing } from '../rendering/clearArea';
import { theme } from '../ui/theme';
import type { Replay } from './Replay';

const PANEL_INTERVAL_MS = 250;
/** After a stall, playback goes on from where it was. */
const LONGEST_FRAME_MS = 250;
/** How much of the viewer's time is fetched ahead. */
const PREFETCH_MS = 500;
const RETRY_MS = 2500;
const FRAME_TIMES_KEPT = 600;

/** The frame loop: moves the playhead, and draws whenever anything that the picture depends on has changed. */
export class FrameLoop {
  /** Whether the playhead is waiting for a chunk. */
  readonly waiting = signal(false);
  /** Milliseconds of script in each of the latest frames. */
  readonly frameTimes: number[] = [];
  private request = 0;
  private lastFrameAt: number | undefined;
  private panelsShownAt = 0;
  private marked = false;
  /** A framing that had no verdicts to tell it who is only a spectator. */
  private blindFraming: { ms: number; framing: Framing } | undefined;

  private readonly onDrawn: (() => void)[] = [];

  constructor(private readonly replay: Replay) {}

  /** Runs until the returned function is called. */
  run(): () => void {
    const { recording, playback, display, selected, following, wantsFraming, viewport, ground, drawn } = this.replay;
    const inputs = [
      ...[recording.contents, recording.arrivals, recording.events.items, recording.markers],
      ...[recording.roster, recording.deaths],
      ...[
        playback.ms,
        playback.playing,
        display,
        selected,
        following,
        wantsFraming,
        viewport.resting,
        viewport.size,
        theme,
        ground.grid,
        this.replay.lens,
      ],
    ];
    const stopDrawing = effect(() => {
      for (const input of inputs) input.value;
      // A missing chunk is sent for now, and not a frame later.
      recording.tracks.value.around(playback.ms.value);
      this.invalidate();
    });
    const stopLoading = effect(() => {
      if (drawn.value) recording.loadSeries();
    });
    const retry = setInterval(() => {
      if (drawn.value) recording.loadSeries();
      if (this.waiting.value || recording.failure.value) this.invalidate();
    }, RETRY_MS);
    return () => {
      stopDrawing();
      stopLoading();
      clearInterval(retry);
      cancelAnimationFrame(this.request);
    };
  }

  /** Resolves once the playhead's moment is on the canvas. */
  drawn(): Promise<void> {
    this.invalidate();
    return new Promise((resolve) => this.onDrawn.push(resolve));
  }

  private invalidate(): void {
    this.request ||= requestAnimationFrame((now) => this.frame(now));
  }

  private frame(now: number): void {
    const began = performance.now();
    const { playback, recording } = this.replay;
    const realMs = this.waiting.value ? 0 : Math.min(now - (this.lastFrameAt ?? now), LONGEST_FRAME_MS);
    playback.advance(realMs);
    this.request = 0;

    const scene = recording.sceneAt(playback.ms.value);
    this.waiting.value = !scene;
    const goesOn = scene && playback.playing.value;
    this.lastFrameAt = goesOn ? now : undefined;
    if (goesOn) this.invalidate();
    if (!scene) return;

    this.draw(this.replay.lens.value?.(scene) ?? scene);
    if (goesOn) recording.tracks.value.prefetch(scene.ms, scene.ms + PREFETCH_MS * playback.rate);
    if (!goesOn || now - this.panelsShownAt >= PANEL_INTERVAL_MS) {
      this.panelsShownAt = now;
      this.replay.scene.value = scene;
    }
    for (const resolve of this.onDrawn.splice(0)) resolve();
    // The panels are rendered in a microtask that is already queued, so this one counts them in.
    queueMicrotask(() => {
      if (this.frameTimes.push(performance.now() - began) > FRAME_TIMES_KEPT) this.frameTimes.shift();
    });
  }

  private draw(scene: Scene): void {
    const { recording, viewport, ground, display, selected, following, wantsFraming } = this.replay;
    if (this.blindFraming && recording.verdicts.value) {
      wantsFraming.value ||= this.blindFraming.ms === scene.ms && this.blindFraming.framing === viewport.framing;
      this.blindFraming = undefined;
    }
    if (wantsFraming.value && scene.actors.size > 0) {
      this.replay.frameAction(scene);
      this.blindFraming = recording.verdicts.value
        ? undefined
        : viewport.framing && { ms: scene.ms, framing: viewport.framing };
      wantsFraming.value = false;
    }
    const actor = selected.value && locate(selected.value, scene)?.actor;
    const centre = following.value && actor ? viewport.centreFor(actor.vehicle ?? actor) : undefined;
    viewport.renderer?.show(
      { recording, scene, display: display.value, grid: ground.grid.value, selected: actor },
      centre,
    );
    if (!this.marked && scene !== EMPTY_SCENE) {
      this.marked = true;
      performance.mark('hotwash:first-frame');
    }
    // After the mark, since this sends for all that follows the first frame.
    this.replay.drawn.value = true;
  }
}
