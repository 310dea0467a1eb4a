import { batch, signal } from '@preact/signals';
import type { Place } from '../mission/grid';
import { cameraFor, type Framing, framingOf, meet, type Rect, rectOf } from './clearArea';
import { type Area, areaAround, type Camera, cameraOn, differ } from './framing';
import type { Backdrop, Overlay, Tool } from './overlay';
import type { EntitySymbol, Renderer, SquadSymbol } from './Renderer';

/** A width and a height. */
export type Size = [number, number];

export type RendererClass = new (element: HTMLElement, viewport: Viewport) => Renderer;

export interface ViewportListener {
  onPick(picked: EntitySymbol | SquadSymbol | undefined): void;
  /** The viewer took the camera into their own hands. */
  onDrag(): void;
  /** It is kept in view when the map shrinks. */
  selectedPlace?(): Place | undefined;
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
  /** The buttons and panels that lie over the map. */
  covers: Rect[] = [];
  overlays: Overlay[] = [];
  backdrop: Backdrop | undefined;
  renderer: Renderer | undefined;
  private lastCamera: Camera = { east: 0, north: 0, metresPerPixel: 5 };
  /** The area last shown, and the scale at which it fitted. It lapses when the scale changes. */
  private given: { area: Area; metresPerPixel: number } | undefined;
  /** What was last framed, and the camera that did it. It lapses when the camera moves. */
  private held: { framing: Framing; camera: Camera } | undefined;

  constructor(readonly listener: ViewportListener) {}

  /** Has a renderer draw in the element, from where the camera is, until the returned function is called. */
  attach(rendererClass: RendererClass, element: HTMLElement): () => void {
    const renderer = new rendererClass(element, this);
    renderer.moveTo(this.lastCamera);
    this.renderer = renderer;
    return () => {
      this.lastCamera = renderer.camera;
      this.renderer = undefined;
      renderer.dispose();
    };
  }

  /** Takes the map's new size and covers, and keeps in view whatever the camera was showing. */
  setRoom(size: Size, covers: Rect[]): void {
    const { kept, framing, camera } = this;
    const before = this.size.peek();
    const resized = `${size}` !== `${before}`;
    if (!resized && `${covers}` === `${this.covers}`) return;
    const selected = resized ? this.listener.selectedPlace?.() : undefined;
    const wasInView = selected && this.isClear(areaAround([selected]));
    this.covers = covers;
    batch(() => {
      if (resized) this.size.value = size;
      if (kept) this.show(kept);
      // With a tool in hand, the ground must stay under the pointer.
      else if (framing && (resized || (!this.tool.peek() && !this.isClear(framing.area)))) this.frame(framing);
      else if (wasInView && !this.isClear(areaAround([selected])))
        this.moveTo({ ...camera, ...this.centreFor(selected) });
    });
    this.renderer?.redraw();
  }

  private isClear(area: Area): boolean {
    const size = this.size.peek();
    const rect = rectOf(area, this.camera, size);
    const isWithin = rect[0] >= 0 && rect[1] >= 0 && rect[2] <= size[0] && rect[3] <= size[1];
    return isWithin && !this.covers.some((cover) => meet(cover, rect));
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
    this.held = undefined;
    this.given = { area, metresPerPixel: this.camera.metresPerPixel };
  }

  moveTo(camera: Camera): void {
    this.given = undefined;
    this.held = undefined;
    this.lastCamera = camera;
    this.renderer?.moveTo(camera);
  }

  /** Shows all of `places`, going no closer than `closest` metres a pixel. */
  fit(places: Place[], closest: number, margin?: number): void {
    const framing = framingOf(places, closest, margin);
    if (framing) this.frame(framing);
  }

  /** Keeps a subject in the part of the map that shows, until something else moves the camera. */
  frame(framing: Framing): void {
    this.moveTo(cameraFor(framing, this.size.peek(), this.covers));
    this.held = { framing, camera: this.camera };
  }

  /** What is framed, unless the camera has moved since. */
  get framing(): Framing | undefined {
    return this.held && !differ(this.held.camera, this.camera) ? this.held.framing : undefined;
  }

  /** Leaves the camera where it is, with no subject. */
  letGo(): void {
    this.held = undefined;
  }

  /** Where the camera's centre goes to put a place in the middle of what shows. */
  centreFor(place: Place): Place {
    const framing = { area: areaAround([place]), margin: 1, closest: this.camera.metresPerPixel };
    const { east, north } = cameraFor(framing, this.size.peek(), this.covers);
    return { east, north };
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
