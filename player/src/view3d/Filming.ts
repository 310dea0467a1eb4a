import { signal } from '@preact/signals';
import type { Camera } from '../rendering/framing';
import type { Overlay } from '../rendering/overlay';
import type { FrameContent } from '../rendering/Renderer';
import type { Replay } from '../replay/Replay';
import type { Take } from '../replay/reel';
import { parseAngle } from './cameras';
import { Stage } from './Stage';

/** The share of the way down to those in view that the camera goes in a frame. */
const SINKING = 0.1;

/** The 3D view of a picture or a clip: a stage of its own, with the viewer's camera. */
export class Filming {
  readonly arrivals = signal(0);
  readonly stage: Stage;
  private held?: { take: Take; lift: number };

  constructor(
    replay: Replay,
    private readonly size: [number, number],
    private readonly pixelRatio: number,
  ) {
    this.stage = new Stage(replay, () => this.arrivals.value++);
  }

  /** The world is left on the stage's canvas, and what goes over it on `context`. */
  draw(context: CanvasRenderingContext2D, content: FrameContent, overlays: Overlay[], view: Camera, take: Take): void {
    const { stage, size, pixelRatio } = this;
    const wanted = stage.liftFor(content, view, size);
    const before = this.held?.take === take ? this.held.lift : wanted;
    const lift = before - SINKING * Math.max(0, before - wanted);
    const angle = parseAngle(content.display.angle);
    stage.draw(context, {
      content,
      overlays,
      view,
      angle,
      lift,
      following: !!take.following,
      size,
      pixelRatio,
      covers: [],
    });
    // Heights that are yet to come may change it.
    if (!stage.isLoading) this.held = { take, lift };
  }
}
