import { computed, effect, signal } from '@preact/signals';
import type { Scene } from '../mission/scene';
import type { Surface } from '../rendering/Surface';
import type { Replay } from '../replay/Replay';
import { stopAll } from '../ui/stopAll';
import { recallJson, remember } from '../ui/storage';
import { warnOnLeaving } from '../ui/warnOnLeaving';
import { Pen } from './drawing/Pen';
import { paintDrawing, paintPointer } from './drawing/paint';
import { Notebook } from './notes/Notebook';
import { type Draft, type Drawing, isShownAt } from './notes/types';
import type { OrderSession } from './order/OrderSession';
import { Namer } from './places/Namer';
import { Room } from './room/Room';
import { roomCode } from './roomCode';

/** The part of a replay that is shared with others: its room, its notes, and the pen that adds to them. */
export class Review {
  readonly notebook: Notebook;
  readonly pen: Pen;
  readonly namer: Namer;
  /** Missing where there is no server. */
  readonly room: Room | undefined;

  readonly showsDrawings;
  /** The bookmark being written, which outlasts a look at another tab. */
  readonly draft = signal<Draft | undefined>(undefined);
  /** The room's sketches are its presenter's, so a follower can draw only what is saved. */
  readonly mayDraw = computed(() => this.notebook.mayWrite.value || this.notebook.maySketch.value);

  constructor(
    readonly replay: Replay,
    readonly order: OrderSession,
  ) {
    const id = replay.details.peek()?.id;
    this.showsDrawings = replay.shown.choice('drawings', true);
    this.notebook = new Notebook(id, replay.recording);
    this.pen = new Pen(replay, this.notebook);
    this.namer = new Namer(replay, this.notebook);
    this.room = id && !window.hotwashOffline ? new Room(id, this) : undefined;
  }

  /** Runs until the returned function is called. */
  run(): () => void {
    const { replay, notebook, pen, room } = this;
    const finished = computed(() => replay.status.value === 'ready');
    return stopAll([
      replay.viewport.overlay({
        partOf: 'mission',
        draw: (surface: Surface, { ms }: Scene) =>
          this.paint(surface, ms, this.showsDrawings.peek() ? notebook.drawings.peek() : []),
      }),
      replay.viewport.overlay({
        partOf: 'screen',
        draw: (surface: Surface, { ms }: Scene) => this.paintHands(surface, ms),
      }),
      effect(() => {
        // Read only to be told of changes.
        [notebook.drawings.value, this.showsDrawings.value, pen.stroke.value, room?.pointer.value];
        replay.viewport.renderer?.redraw();
      }),
      // A delayed mission's notes are held back until it ends.
      finished.subscribe(() => notebook.load()),
      notebook.queue.run(),
      this.keepOverReload(),
      warnOnLeaving(() => notebook.queue.unsaved.value.size > 0 || !!this.draft.value?.comment.trim()),
      pen.run(),
      this.namer.run(),
      room?.run(),
    ]);
  }

  /** The bookmark being written and one's own sketches last as long as the tab. */
  private keepOverReload(): (() => void) | undefined {
    const { recordingId, sketches, maySketch } = this.notebook;
    if (!recordingId) return undefined;
    const name = `review.${recordingId}`;
    const kept = recallJson<{ draft?: Draft; sketches?: Drawing[] }>('sessionStorage', name);
    this.draft.value = kept?.draft;
    // A room brings its own.
    if (!roomCode.value) sketches.value = kept?.sketches ?? [];
    return effect(() => {
      const own = maySketch.value ? sketches.value : [];
      remember('sessionStorage', name, JSON.stringify({ draft: this.draft.value, sketches: own }));
    });
  }

  private paint(surface: Surface, ms: number, drawings: (Drawing | undefined)[]): void {
    for (const drawing of drawings) {
      if (drawing && isShownAt(drawing, ms, this.replay.display.peek().plan)) paintDrawing(surface, drawing);
    }
  }

  /** The strokes that are under way, and the presenter's pointer. */
  private paintHands(surface: Surface, ms: number): void {
    const pointer = this.room?.pointer.peek();
    this.paint(surface, ms, [pointer?.stroke, this.pen.stroke.peek()]);
    if (pointer?.at) paintPointer(surface, pointer.at, this.room?.seat.peek()?.lead?.name ?? '');
  }
}
