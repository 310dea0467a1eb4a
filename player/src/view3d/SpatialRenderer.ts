import { effect } from '@preact/signals';
import { pick } from '../map/layout';
import { clamp } from '../mission/clamp';
import type { Place } from '../mission/grid';
import { type Camera, differ } from '../rendering/framing';
import type { FrameContent, RenderedFrame, Renderer } from '../rendering/Renderer';
import { type Pixel, RADIANS } from '../rendering/Surface';
import type { Replay } from '../replay/Replay';
import { type Angle, ahead, angleKey, type CameraName, focalLength, parseAngle } from './cameras';
import { watchGestures } from './gestures';
import { Stage } from './Stage';

const CLOSEST_METRES_PER_PIXEL = 0.005;
const FURTHEST_METRES_PER_PIXEL = 160;
const DEGREES_A_PIXEL = 0.25;
/** Sharper than this costs a phone more than it shows. */
const MOST_PIXEL_RATIO = 2;
/** The ground's pictures are large, so during playback they are drawn no oftener than this. */
const GROUND_INTERVAL_MS = 200;
const PROGRESS_MS = 1500;
const REST_MS = 200;
const SINKING_MS = 400;
/** Further than playback goes in one frame. */
const JUMP_MS = 20_000;

/** The 3D view on the page: it keeps the camera, hears the pointer, and has a stage draw when something has changed. */
export class SpatialRenderer implements Renderer {
  lastFrame: RenderedFrame | undefined;
  camera: Camera = { east: 0, north: 0, metresPerPixel: 5 };

  private readonly stage: Stage;
  private readonly canvas = document.createElement('canvas');
  private readonly stopWatching: () => void;
  private content: FrameContent | undefined;
  private following = false;
  private shift: Pixel | undefined;
  /** During a drag. It goes into the link when that ends. */
  private heldAngle: Angle | undefined;
  private announcedAngle: Angle | undefined;
  /** Missing once the camera has been put somewhere new. */
  private lift: number | undefined;
  private request = 0;
  private drawnAt = 0;
  private groundDrawnAt = -Infinity;
  private groundIsStale = true;
  private progressTimer?: ReturnType<typeof setTimeout>;
  private restTimer?: ReturnType<typeof setTimeout>;
  private toolPlace: Place | undefined;

  constructor(
    element: HTMLElement,
    private readonly replay: Replay,
  ) {
    const { viewport, ground, recording } = replay;
    this.stage = new Stage(replay, () => this.noteArrival());
    element.append(this.stage.canvas, this.canvas);
    this.stage.canvas.addEventListener('webglcontextrestored', () => this.redraw());
    this.stopWatching = effect(() => {
      // Read only to be told of changes.
      [ground.maps.value, recording.telemetry.items.value, recording.verdicts.value];
      this.redraw();
    });
    watchGestures(this.canvas, {
      press: (at) => {
        this.toolPlace = viewport.tool.value && this.groundAt(at);
        if (this.toolPlace) viewport.tool.value?.press(this.toolPlace);
        return this.toolPlace !== undefined;
      },
      toolDrag: (at, released) => {
        this.toolPlace = this.groundAt(at) ?? this.toolPlace;
        viewport.tool.value?.[released ? 'release' : 'drag'](this.toolPlace as Place);
      },
      tap: (at) => viewport.tool.value || viewport.listener.onPick(this.lastFrame && pick(this.lastFrame, ...at, 8)),
      hover: (at) => {
        viewport.pointer.value = at && this.groundAt(at);
        viewport.hovered.value = at && this.lastFrame && pick(this.lastFrame, ...at, 3);
      },
      drag: (from, to, turns) => this.drag(from, to, turns),
      pinch: (factor, degrees, down) => {
        this.zoomBy(factor);
        this.turn(-degrees, down * DEGREES_A_PIXEL);
      },
      wheel: (factor, at) => this.zoomBy(factor, this.groundAt(at)),
      end: () => this.keepAngle(),
    });
  }

  get load() {
    return { ...this.stage.load, loading: this.stage.isLoading || this.groundIsStale || this.request !== 0 };
  }

  /** The camera that is in use. */
  get name(): CameraName {
    return this.stage.setup?.name ?? 'orbit';
  }

  show(content: FrameContent, centre?: Place): void {
    const before = this.content;
    if (content.scene.ms !== before?.scene.ms) this.replay.viewport.hovered.value = undefined;
    const subject = centre && (content.selected?.vehicle ?? content.selected);
    const { metresPerPixel: scale } = this.camera;
    this.shift = subject && [(subject.east - centre.east) / scale, (centre.north - subject.north) / scale];
    if (subject) this.camera = { ...this.camera, east: subject.east, north: subject.north };
    if ((this.following && !subject) || Math.abs(content.scene.ms - (before?.scene.ms ?? 0)) > JUMP_MS)
      this.lift = undefined;
    this.following = subject !== undefined;
    this.groundIsStale = true;
    this.content = content;
    this.draw();
  }

  redraw(): void {
    this.groundIsStale = true;
    this.invalidate();
  }

  moveTo({ east, north, metresPerPixel }: Camera): void {
    this.lift = undefined;
    this.move(east, north, metresPerPixel);
  }

  /** Towards a place, where the camera is free to move. */
  zoomBy(factor: number, towards?: Place): void {
    if (this.name === 'free') this.fly(0, Math.log2(factor) * 400);
    if (this.name === 'free' || this.name === 'eyes') return;
    this.leaveIncident();
    const { east, north, metresPerPixel } = this.camera;
    const scale = clamp(metresPerPixel / factor, CLOSEST_METRES_PER_PIXEL, FURTHEST_METRES_PER_PIXEL);
    // A place near the horizon would fling it for miles.
    const isNear =
      towards && Math.hypot(towards.east - east, towards.north - north) < 2 * (this.stage.pose?.distance ?? 0);
    const anchor = isNear && !this.following && !this.lift ? towards : this.camera;
    const share = 1 - scale / metresPerPixel;
    this.move(east + (anchor.east - east) * share, north + (anchor.north - north) * share, scale);
  }

  panBy(right: number, up: number): void {
    if (this.name === 'free') {
      this.fly(right, up);
      return;
    }
    this.leaveIncident();
    const { east, north, metresPerPixel } = this.camera;
    const heading = (this.stage.pose?.heading ?? 0) * RADIANS;
    const [sin, cos] = [Math.sin(heading) * metresPerPixel, Math.cos(heading) * metresPerPixel];
    this.move(east + right * cos + up * sin, north - right * sin + up * cos, metresPerPixel);
  }

  /** In degrees. */
  turnBy(right: number, down: number): void {
    this.turn(right, down);
    this.keepAngle();
  }

  project(place: Place): Pixel {
    return this.stage.surface?.project(place) ?? [0, 0];
  }

  /** Changes to a camera that is on nobody, and leaves the picture as it is. */
  release(camera: 'orbit' | 'free'): void {
    const { pose, land, setup } = this.stage;
    if (!pose || !setup) return;
    const { focus, distance, heading, tilt, eye } = pose;
    this.move(focus.east, focus.north, distance / focalLength(setup.size[1]));
    this.lift = Math.max(0, focus.height - land.surfaceAt(focus));
    const angle = angleKey({ heading, tilt, height: camera === 'free' ? eye.height : undefined });
    this.replay.change({
      camera: camera === 'orbit' && !this.replay.display.value.incident ? undefined : camera,
      angle,
    });
    setup.name = camera;
  }

  dispose(): void {
    this.stopWatching();
    cancelAnimationFrame(this.request);
    clearTimeout(this.restTimer);
    this.stage.dispose();
    for (const canvas of [this.stage.canvas, this.canvas]) canvas.remove();
    this.replay.viewport.hovered.value = undefined;
  }

  /** The ground comes in hundreds of pieces, and a slow device would never catch up with a frame for each. */
  private noteArrival(): void {
    if (!this.stage.isLoading) this.redraw();
    else
      this.progressTimer ??= setTimeout(() => {
        this.progressTimer = undefined;
        if (this.stage.isLoading) this.redraw();
      }, PROGRESS_MS);
  }

  private leaveIncident(): void {
    if (this.name === 'incident') this.release('orbit');
  }

  /** The one that was chosen or, until one is, the one that the camera has by itself. */
  private get angle(): Angle {
    const { pose, setup } = this.stage;
    const { heading = 0, tilt = 0 } = pose ?? {};
    const own: Angle = { heading: this.name === 'chase' || this.name === 'eyes' ? 0 : heading, tilt };
    const angle = this.heldAngle ?? parseAngle(this.replay.display.peek().angle) ?? own;
    return { ...angle, height: setup?.name === 'free' ? (angle.height ?? pose?.eye.height) : undefined };
  }

  private turn(right: number, down: number): void {
    const before = this.angle;
    const lowest = this.name === 'eyes' || this.name === 'free' ? -80 : this.following || this.lift ? -40 : 2;
    this.heldAngle = { ...before, heading: before.heading + right, tilt: clamp(before.tilt + down, lowest, 89) };
    if (this.name === 'free') {
      // It turns where it is, so what it looks at moves.
      const { metresPerPixel } = this.camera;
      const distance = metresPerPixel * focalLength(this.replay.viewport.size.peek()[1]);
      const focus = ahead(ahead({ ...this.camera, height: 0 }, before, -distance), this.heldAngle, distance);
      this.move(focus.east, focus.north, metresPerPixel);
    }
    this.invalidate();
  }

  /** Along the line of sight, and faster the higher it is. */
  private fly(right: number, forward: number): void {
    const { angle, camera, stage } = this;
    if (!stage.pose) return;
    const ground = stage.land.surfaceAt(stage.pose.eye);
    const height = Math.max(angle.height ?? 0, ground);
    const pace = Math.max(20, height - ground) / 400;
    const aside = ahead({ ...camera, height }, { heading: angle.heading + 90, tilt: 0 }, right * pace);
    const to = ahead(aside, angle, forward * pace);
    this.heldAngle = { ...angle, height: to.height };
    this.move(to.east, to.north, camera.metresPerPixel);
  }

  private drag(from: Pixel, to: Pixel, turns: boolean): void {
    const [right, down] = [to[0] - from[0], to[1] - from[1]];
    const { viewport } = this.replay;
    viewport.hovered.value = undefined;
    if (this.name === 'eyes' || this.name === 'free')
      this.turn((-right * DEGREES_A_PIXEL) / 2, (-down * DEGREES_A_PIXEL) / 2);
    else if (turns || this.following || this.name === 'incident')
      this.turn(right * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL);
    else {
      viewport.listener.onDrag();
      this.panBy(-right, down / Math.max(0.35, Math.sin((this.stage.pose?.tilt ?? 90) * RADIANS)));
    }
  }

  private keepAngle(): void {
    if (this.heldAngle) this.replay.change({ angle: angleKey(this.heldAngle) });
    this.heldAngle = undefined;
    this.announcedAngle = undefined;
  }

  private groundAt(pixel: Pixel): Place | undefined {
    return this.stage.lens.groundAt(pixel, this.stage.land);
  }

  private move(east: number, north: number, metresPerPixel: number): void {
    this.camera = { east, north, metresPerPixel };
    this.invalidate();
  }

  private invalidate(): void {
    if (this.replay.viewport.renderer === this) this.request ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { content, canvas, camera, stage } = this;
    const { viewport, display, playback } = this.replay;
    cancelAnimationFrame(this.request);
    this.request = 0;
    if (!content) return;
    const now = performance.now();
    const size = viewport.size.peek();
    const pixelRatio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = size.map((pixels) => Math.round(pixels * pixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const hurried = !this.groundIsStale || (playback.playing.peek() && now - this.groundDrawnAt < GROUND_INTERVAL_MS);
    if (!hurried) Object.assign(this, { groundDrawnAt: now, groundIsStale: false });

    this.lastFrame = stage.draw(canvas.getContext('2d') as CanvasRenderingContext2D, {
      content,
      overlays: viewport.overlays,
      covers: viewport.covers,
      view: camera,
      angle: this.heldAngle ?? parseAngle(display.peek().angle),
      lift: this.settleLift(content, now),
      following: this.following,
      shift: this.shift,
      size,
      pixelRatio,
      hurried,
    });
    if (this.drawnAt === 0) performance.mark('hotwash:first-3d-frame');
    this.drawnAt = now;
    this.announce(camera);
  }

  /** It sinks with those in view. It rises only when the camera is put somewhere, or each passing aircraft would lift it. */
  private settleLift(content: FrameContent, now: number): number {
    const wanted = this.stage.liftFor(content, this.camera, this.replay.viewport.size.peek());
    const excess = ((this.lift ?? 0) - wanted) * Math.exp((this.drawnAt - now) / SINKING_MS);
    const sinks = excess > this.camera.metresPerPixel;
    if (sinks) this.invalidate();
    const lift = sinks ? wanted + excess : Math.min(wanted, this.lift ?? wanted);
    // Until the verdicts have come, nobody's height is known.
    if (content.recording.verdicts.value) this.lift = lift;
    return lift;
  }

  private announce(camera: Camera): void {
    const { moving, resting } = this.replay.viewport;
    const before = moving.peek();
    if (before && !differ(before, camera) && this.heldAngle === this.announcedAngle) return;
    this.announcedAngle = this.heldAngle;
    moving.value = { ...camera };
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => {
      this.keepAngle();
      resting.value = camera;
    }, REST_MS);
  }
}
