import { signal } from '@preact/signals';
import type { Place } from '../mission/grid';
import { type Camera, cameraShowing } from './framing';
import type { Backdrop, Overlay, Tool } from './overlay';
import type { EntitySymbol, Renderer, SquadSymbol } from './Renderer';

/** A width and a height. */
export type Size = [number, number];

export type RendererClass = new (element: HTMLElement, viewport: Viewport) => Renderer;

export interface ViewportListener {
  onPick(picked: EntitySymbol | SquadSymbol | undefined): void;
  /** The viewer took the camera into their own hands. */
  onDrag(): void;
}

/** The window onto the world, as the replay and its features use it. All that it holds outlasts a change of renderer. */
export class Viewport {
  /** Where the camera last came to rest. */
  readonly resting = signal<Camera | undefined>(undefined);
  /** What the pointer is over. */
  readonly hovered = signal<EntitySymbol | SquadSymbol | undefined>(undefined);
  /** The ground under the pointer. */
  readonly pointer = signal<Place | undefined>(undefined);
  /** The camera of the latest frame, which changes throughout a drag. */
  readonly moving = signal<Camera | undefined>(undefined);
  readonly tool = signal<Tool | undefined>(undefined);
  /** In pixels. */
  readonly size = signal<Size>([1, 1]);
  overlays: Overlay[] = [];
  backdrop: Backdrop | undefined;
  renderer: Renderer | undefined;
  private lastCamera: Camera = { east: 0, north: 0, metresPerPixel: 5 };

  constructor(readonly listener: ViewportListener) {}

  /** Has a renderer draw in the element, from where the camera is, until the returned function is called. */
  attach(rendererClass: RendererClass, element: HTMLElement): () => void {
    const measure = () => {
      this.size.value = [Math.max(1, element.clientWidth), Math.max(1, element.clientHeight)];
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    const renderer = new rendererClass(element, this);
    renderer.moveTo(this.lastCamera);
    this.renderer = renderer;
    return () => {
      this.lastCamera = renderer.camera;
      this.renderer = undefined;
      observer.disconnect();
      renderer.dispose();
    };
  }

  get camera(): Camera {
    return this.renderer?.camera ?? this.lastCamera;
  }

  moveTo(camera: Camera): void {
    this.lastCamera = camera;
    this.renderer?.moveTo(camera);
  }

  /** Shows all of `places`, going no closer than `closest` metres a pixel. */
  fit(places: Place[], closest: number): void {
    const camera = cameraShowing(places, this.size.peek(), closest);
    if (camera) this.moveTo(camera);
  }

  /** Draws it on every frame, until the returned function is called. */
  overlay(overlay: Overlay): () => void {
    this.overlays = [...this.overlays, overlay];
    this.renderer?.redraw();
    return () => {
      this.overlays = this.overlays.filter((other) => other !== overlay);
      this.renderer?.redraw();
    };
  }
}
