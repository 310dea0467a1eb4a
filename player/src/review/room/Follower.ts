import { batch, effect, signal, untracked } from '@preact/signals';
import { locate } from '../../mission/scene';
import { type Camera, differ } from '../../rendering/framing';
import { parseLink } from '../../replay/link';
import type { Replay } from '../../replay/Replay';
import { stopAll } from '../../ui/stopAll';
import { ChoiceMirror } from './choices';
import type { View } from './messages';
import { Pacer } from './Pacer';

/** A presenter's live edge is taken for this page's own if it is this near, since the two hear the news at different times. */
const SAME_EDGE_MS = 15_000;
const LONGEST_FRAME_MS = 250;
const VIEWERS_EVENT = /^(click|key|input|change|pointer|wheel|popstate)/;

/** Shows what a presenter shows, until the viewer takes anything into their own hands. */
export class Follower {
  readonly detached = signal(false);
  private readonly pacer;
  private readonly mirror;
  private latest: View | undefined;
  /** Where this last put the camera. */
  private placed: Camera | undefined;
  private showing = false;

  constructor(private readonly replay: Replay) {
    this.pacer = new Pacer(replay.playback);
    this.mirror = new ChoiceMirror(replay.shown);
  }

  /** Runs until the returned function is called. */
  run(): () => void {
    const { replay } = this;
    const { playback, viewport } = replay;
    let lastFrameAt = performance.now();
    const onFrame = (now: number) => {
      if (!this.detached.value) this.pacer.ease(Math.min(now - lastFrameAt, LONGEST_FRAME_MS));
      if (replay.led.value) this.mirrorChoices();
      lastFrameAt = now;
      frame = requestAnimationFrame(onFrame);
    };
    let frame = requestAnimationFrame(onFrame);
    let started = false;
    const stop = stopAll([
      effect(() => {
        // Read only to be told of changes.
        [replay.link, playback.playing.value, playback.reversed.value];
        // Playback changes these too, so the event being handled is what tells the viewer's doing from its own.
        if (started && !this.showing && VIEWERS_EVENT.test(window.event?.type ?? '')) this.detach();
      }),
      viewport.moving.subscribe(() => this.noticeCamera()),
      viewport.size.subscribe(() => this.latest && !this.detached.value && this.placeCamera(this.latest)),
    ]);
    started = true;
    return () => {
      cancelAnimationFrame(frame);
      stop();
      this.forget();
    };
  }

  take(view: View): void {
    const earlier = this.latest;
    this.noticeCamera();
    this.latest = view;
    if (!this.detached.value) this.show(view, !earlier?.playing || earlier.seeks !== view.seeks);
  }

  /** Stops where it is, for when there is nobody to keep in step with. */
  halt(): void {
    if (!this.latest) return;
    this.latest = { ...this.latest, playing: false };
    if (!this.detached.value) this.replay.playback.pause();
    this.replay.led.value = false;
  }

  rejoin(): void {
    this.detached.value = false;
    this.mirror.reset();
    if (this.latest) this.show(this.latest, true);
  }

  forget(): void {
    const { led, playback } = this.replay;
    // A tour is run by the presenter's page, and stops with it. A loop runs on any page.
    if (led.peek() && playback.ownSpeed.peek() && !playback.loop.peek()) this.halt();
    this.latest = undefined;
    this.placed = undefined;
    this.mirror.reset();
    led.value = false;
    this.detached.value = false;
  }

  private detach(): void {
    if (!this.latest || this.detached.peek()) return;
    const { playback, led } = this.replay;
    // A speed that the viewer has just chosen is their own.
    if (playback.speed.peek() !== parseLink(this.latest.link).speed) playback.ownSpeed.value = undefined;
    this.detached.value = true;
    led.value = false;
  }

  private show(view: View, jumps: boolean): void {
    const { replay, pacer } = this;
    const { playback } = replay;
    const link = parseLink(view.link);
    const ms = replay.startMs + view.ms;
    const atEdge = link.ms === undefined && view.playing && replay.recording.span.value.toMs - ms < SAME_EDGE_MS;
    this.showing = true;
    batch(() => {
      this.choose(view);
      replay.mirror(link);
      replay.wantsFraming.value = false;
      playback.reversed.value = view.reversed;
      playback.playing.value = view.playing;
      if (atEdge && replay.status.value !== 'ready') {
        if (!playback.atLiveEdge.value) playback.goLive();
      } else if (jumps || !view.playing || playback.atLiveEdge.value) pacer.jumpTo(ms);
      else pacer.aimAt(ms);
      this.placeCamera(view);
    });
    this.showing = false;
  }

  /** On each frame, since a panel may open or fill long after the view that it belongs to. */
  private mirrorChoices(): void {
    if (!this.latest) return;
    this.mirror.scroll(this.latest.choices ?? {});
    this.choose(this.latest);
  }

  private choose({ choices = {} }: View): void {
    // A change of tab would take away the bookmark that the viewer is writing.
    if (!document.activeElement?.closest('.side-panel form')) this.mirror.choose(choices);
  }

  private placeCamera({ centre, reach: [width, height] }: View): void {
    const { viewport, following, selected, scene } = this.replay;
    // The frame loop keeps a followed unit in the middle, frame by frame.
    const led = following.value && selected.value && locate(selected.value, scene.value)?.actor;
    const { east, north } = led ? viewport.camera : { east: centre[0], north: centre[1] };
    viewport.show({ east, north, width, height });
    this.placed = viewport.camera;
  }

  private noticeCamera(): void {
    untracked(() => {
      const { placed, replay } = this;
      if (!placed || this.showing) return;
      const { east, north } = replay.following.value ? replay.viewport.camera : placed;
      if (differ({ ...placed, east, north }, replay.viewport.camera)) this.detach();
    });
  }
}
