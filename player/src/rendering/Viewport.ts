import { batch, signal } from '@preact/signals';
import type { Place } from '../mission/grid';
import { type Area, type Camera, cameraOn, cameraShowing, differ } from './framing';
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
  /** The area last shown, and the scale at which it fitted. It lapses when the scale changes. */
  private given: { area: Area; metresPerPixel: number } | undefined;

  constructor(readonly listener: ViewportListener) {}

  /** Has a renderer draw in the element, from where the camera is, until the returned function is called. */
  attach(rendererClass: RendererClass, element: HTMLElement): () => void {
    const measure = () => {
      const kept = this.kept;
      batch(() => {
        this.size.value = [Math.max(1, element.clientWidth), Math.max(1, element.clientHeight)];
        if (kept) this.show(kept);
      });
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

  /**
   * The ground to pass on to another screen. A screen of another shape shows more than it was given, and to pass that on
   * would zoom out a little further each time.
   */
  get area(): Area {
    const { east, north, metresPerPixel } = this.camera;
    const [width, height] = this.size.peek().map((pixels) => pixels * metresPerPixel);
    return this.kept ?? { east, north, width, height };
  }

  private get kept(): Area | undefined {
    const { east, north, metresPerPixel } = this.camera;
    return this.given?.metresPerPixel === metresPerPixel ? { ...this.given.area, east, north } : undefined;
  }

  /** Shows all of an area, also when a panel opens or a phone is turned, until something else zooms. */
  show(area: Area): void {
    const camera = cameraOn(area, this.size.peek());
    // Moving it needlessly would cut short a zoom that the viewer has just begun.
    if (differ(camera, this.camera)) this.moveTo(camera);
    this.given = { area, metresPerPixel: this.camera.metresPerPixel };
  }

  moveTo(camera: Camera): void {
    this.given = undefined;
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
