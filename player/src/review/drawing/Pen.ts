import { batch, effect, signal } from '@preact/signals';
import type { Place } from '../../mission/grid';
import type { Span } from '../../recording/types';
import type { Tool } from '../../rendering/overlay';
import type { Replay } from '../../replay/Replay';
import { isRepeatedPress } from '../../ui/doubleClick';
import { stopAll } from '../../ui/stopAll';
import { randomId } from '../identity';
import type { Notebook } from '../notes/Notebook';
import { showDrawnPlan } from '../notes/plan';
import { type Colour, type Drawing, isShownAt, type Point, type Shape } from '../notes/types';
import { drawingAt, simplify } from './geometry';

export type PenMode = Shape | 'eraser';

/** Anything shorter was a click. */
const SHORTEST_PIXELS = 6;
const TOLERANCE_PIXELS = 0.7;

export function pointOf({ east, north }: Place): Point {
  return [Math.round(east * 100) / 100, Math.round(north * 100) / 100];
}

/** Turns presses on the map into drawings. */
export class Pen implements Tool {
  /** Without one, the map pans and selects as usual. */
  readonly mode = signal<PenMode | undefined>(undefined);
  readonly colour = signal<Colour>('yellow');
  /** How long a new drawing is shown for. In a loop, it is shown throughout. */
  readonly lastsMs = signal(60_000);
  /** Whether new drawings are part of the plan. */
  readonly plans = signal(false);
  /** What is being drawn. */
  readonly stroke = signal<Drawing | undefined>(undefined);
  /** Where a text is being typed. */
  readonly textAt = signal<Point | undefined>(undefined);
  private course: Point[] = [];

  constructor(
    private readonly replay: Replay,
    private readonly notebook: Notebook,
  ) {}

  /** Runs until the returned function is called. */
  run(): () => void {
    const { tool } = this.replay.viewport;
    // A second finger is zooming, and the first never meant to draw.
    const onPointerDown = ({ isPrimary }: PointerEvent) => isPrimary || this.abandon();
    addEventListener('pointerdown', onPointerDown, true);
    const stop = stopAll([
      this.mode.subscribe((mode) => {
        this.abandon();
        if (mode || tool.value === this) tool.value = mode && this;
      }),
      effect(() => {
        // Another tool has taken the map.
        if (tool.value !== this) this.mode.value = undefined;
      }),
    ]);
    return () => {
      removeEventListener('pointerdown', onPointerDown, true);
      stop();
    };
  }

  press(place: Place): void {
    // A double click would erase the drawing beneath too, or begin a new text under the button that added the last.
    if (isRepeatedPress() && (this.mode.value === 'eraser' || this.mode.value === 'text')) return;
    // At speed, the drawing's time would be over before it was finished.
    if (this.mode.value !== 'eraser') this.replay.playback.pause();
    if (this.mode.value !== 'eraser' && this.plans.value) showDrawnPlan(this.replay);
    this.course = [pointOf(place)];
    this.drag(place);
  }

  drag(place: Place): void {
    const mode = this.mode.value;
    if (this.course.length === 0) return;
    if (mode === 'eraser') this.erase(pointOf(place));
    else if (mode && mode !== 'text') this.extend(mode, pointOf(place));
  }

  release(place: Place): void {
    const [mode, stroke] = [this.mode.value, this.stroke.value];
    const typing = mode === 'text' && this.course.length > 0;
    batch(() => {
      if (stroke && stroke.shape === mode) this.notebook.add(stroke);
      this.abandon();
      if (typing) this.textAt.value = pointOf(place);
    });
  }

  /** Finishes the text that is being typed. Blank words leave none. */
  write(words: string): void {
    const [at, text] = [this.textAt.value, words.trim()];
    if (at && text) this.notebook.add({ ...this.drawing('text', [at]), text });
    this.abandon();
  }

  private abandon(): void {
    this.course = [];
    this.stroke.value = undefined;
    this.textAt.value = undefined;
  }

  private extend(shape: Shape, point: Point): void {
    const { metresPerPixel } = this.replay.viewport.camera;
    const [start] = this.course;
    this.course = shape === 'arrow' ? [start, point] : [...this.course, point];
    const isFar = ([east, north]: Point) =>
      Math.hypot(east - start[0], north - start[1]) >= SHORTEST_PIXELS * metresPerPixel;
    const points = simplify(this.course, TOLERANCE_PIXELS * metresPerPixel);
    const soFar = shape === 'area' && points.length < 3 ? 'line' : shape;
    this.stroke.value = points.some(isFar) ? this.drawing(soFar, points) : undefined;
  }

  private erase(point: Point): void {
    const { notebook, replay } = this;
    const erasable = notebook.drawings.value.filter(
      (drawing) =>
        isShownAt(drawing, replay.playback.ms.value, replay.display.value.plan) && notebook.mayChange(drawing),
    );
    const drawing = drawingAt(erasable, point, replay.viewport.camera.metresPerPixel);
    if (!drawing) return;
    notebook.change(drawing.id);
    // One to a press, or the hand's next twitch would take the area beneath it too.
    this.abandon();
  }

  private drawing(shape: Shape, points: Point[]): Drawing {
    return {
      id: randomId(),
      shape,
      colour: this.colour.value,
      points,
      text: '',
      plan: this.plans.value,
      owner: '',
      ...this.span(),
    };
  }

  private span(): Span {
    const { playback, recording, status } = this.replay;
    const ms = playback.ms.value;
    const end = status.value === 'ready' ? recording.span.value.toMs : Number.POSITIVE_INFINITY;
    const { fromMs, toMs } = playback.loop.value ?? { fromMs: ms, toMs: Math.min(ms + this.lastsMs.value, end) };
    return { fromMs: Math.floor(Math.min(fromMs, ms)), toMs: Math.ceil(Math.max(toMs, ms)) };
  }
}
