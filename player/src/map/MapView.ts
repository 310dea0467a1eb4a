import { signal } from '@preact/signals';
import ScaleLine from 'ol/control/ScaleLine';
import { defaults as defaultInteractions } from 'ol/interaction/defaults';
import MouseWheelZoom from 'ol/interaction/MouseWheelZoom';
import PointerInteraction from 'ol/interaction/Pointer';
import Layer from 'ol/layer/Layer';
import OlMap, { type FrameState } from 'ol/Map';
import Projection from 'ol/proj/Projection';
import View from 'ol/View';
import { theme } from '../ui/theme';
import { frame, type Place } from './framing';
import { USUAL_GRID } from './grid';
import { type Figure, pick, type SquadSymbol } from './layout';
import type { Backdrop, Overlay, Tool } from './overlay';
import { type Painted, type Picture, paint } from './paint';
import { PALETTES } from './palette';
import { type Camera, Sheet } from './Sheet';
import { Sprites } from './Sprites';

/** The game's ground is flat, so a metre is a metre everywhere. */
const METRES = new Projection({ code: 'game', units: 'm', getPointResolution: (resolution) => resolution });
const CLOSEST_METRES_PER_PIXEL = 0.04;
const FURTHEST_METRES_PER_PIXEL = 160;
const GLIDE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 200;

function cameraOf({ viewState }: FrameState): Camera {
  return { ...placeOf(viewState.center), metresPerPixel: viewState.resolution };
}

function placeOf([east, north]: number[]): Place {
  return { east, north };
}

export interface MapListener {
  onPick(picked: Figure | SquadSymbol | undefined): void;
  /** The viewer took the camera into their own hands. */
  onDrag(): void;
}

/** The map: OpenLayers moves the camera, and one canvas layer holds the mission, over another with the base map. */
export class MapView {
  /** Where the camera last came to rest. */
  readonly resting = signal<Camera | undefined>(undefined);
  /** What the pointer is over. */
  readonly hovered = signal<Figure | SquadSymbol | undefined>(undefined);
  /** The ground under the pointer. */
  readonly pointer = signal<Place | undefined>(undefined);
  /** The camera of the latest frame, which changes throughout a drag. */
  readonly moving = signal<Camera | undefined>(undefined);
  readonly tool = signal<Tool | undefined>(undefined);
  painted: Painted | undefined;
  grid = USUAL_GRID;

  private readonly canvas = document.createElement('canvas');
  private readonly backdropCanvas = document.createElement('canvas');
  private readonly view = new View({
    projection: METRES,
    center: [0, 0],
    resolution: 5,
    minResolution: CLOSEST_METRES_PER_PIXEL,
    maxResolution: FURTHEST_METRES_PER_PIXEL,
    enableRotation: false,
  });
  private readonly wheel = new MouseWheelZoom();
  private readonly map = new OlMap({
    view: this.view,
    layers: [
      new Layer({ render: (state) => this.renderBackdrop(state) }),
      new Layer({ render: (state) => this.render(state) }),
    ],
    controls: [new ScaleLine({ minWidth: 70 })],
    interactions: defaultInteractions({
      keyboard: false,
      altShiftDragRotate: false,
      pinchRotate: false,
      shiftDragZoom: false,
      mouseWheelZoom: false,
    }).extend([
      this.wheel,
      new PointerInteraction({
        handleDownEvent: ({ coordinate }) => {
          this.tool.value?.press(placeOf(coordinate));
          return this.tool.value !== undefined;
        },
        handleDragEvent: ({ coordinate }) => this.tool.value?.drag(placeOf(coordinate)),
        handleUpEvent: ({ coordinate }) => {
          this.tool.value?.release(placeOf(coordinate));
          return false;
        },
      }),
    ]),
  });
  private overlays: Overlay[] = [];
  private backdrop: Backdrop | undefined;
  /** What the backdrop's canvas was last drawn for. */
  private backdropView = '';
  private picture: Picture | undefined;
  private sprites: Sprites | undefined;

  constructor(listener: MapListener) {
    this.canvas.className = 'mission-canvas';
    this.backdropCanvas.className = 'backdrop-canvas';
    const pickAt = ([x, y]: number[], slack: number) => this.painted && pick(this.painted.layout, x, y, slack);
    this.map.on('click', (event) => {
      if (!this.tool.value) listener.onPick(pickAt(event.pixel, 8));
    });
    // Returning false keeps two quick presses with a tool from zooming.
    this.map.on('dblclick', () => !this.tool.value);
    this.map.on('pointerdrag', ({ activePointers }) => {
      // Two fingers are zooming, which goes well with following.
      if ((activePointers?.length ?? 1) < 2 && !this.tool.value) listener.onDrag();
    });
    this.map.on('pointermove', (event) => {
      this.pointer.value = placeOf(event.coordinate);
      this.hovered.value = event.dragging ? undefined : pickAt(event.pixel, 3);
    });
    for (const type of ['pointerleave', 'wheel', 'click']) {
      this.map.getViewport()?.addEventListener(type, () => this.unhover(), { passive: true });
    }
    this.map.getViewport()?.addEventListener('pointerleave', () => {
      this.pointer.value = undefined;
    });
    this.map.on('moveend', () => {
      if (this.picture) this.resting.value = this.camera;
    });
  }

  attach(element: HTMLElement | undefined): void {
    this.map.setTarget(element);
  }

  /** Draws it on every frame, until the returned function is called. */
  overlay(overlay: Overlay): () => void {
    this.overlays = [...this.overlays, overlay];
    this.redraw();
    return () => {
      this.overlays = this.overlays.filter((other) => other !== overlay);
      this.redraw();
    };
  }

  /** For an overlay that has changed. */
  redraw(): void {
    this.map.render();
  }

  setBackdrop(backdrop: Backdrop | undefined): void {
    this.backdrop = backdrop;
    this.redrawBackdrop();
  }

  redrawBackdrop(): void {
    this.backdropView = '';
    this.redraw();
  }

  get camera(): Camera {
    const [east, north] = this.view.getCenter() as number[];
    return { east, north, metresPerPixel: this.view.getResolution() as number };
  }

  /** Draws at once, and not at the next animation frame, so that a followed unit and the camera move as one. */
  show(picture: Picture, centre?: Place): void {
    if (picture.scene.ms !== this.picture?.scene.ms) this.unhover();
    this.picture = picture;
    this.wheel.setMouseAnchor(!centre);
    // Setting the centre would cut a zoom short.
    if (centre && !this.view.getAnimating()) this.view.setCenter([centre.east, centre.north]);
    this.map.renderSync();
  }

  moveTo({ east, north, metresPerPixel }: Camera): void {
    this.view.cancelAnimations();
    this.view.setCenter([east, north]);
    this.view.setResolution(metresPerPixel);
  }

  /** Shows all of `places`, going no closer than `closest` metres a pixel. */
  fit(places: Place[], closest: number): void {
    const camera = frame(places, this.map.getSize() ?? [0, 0], closest);
    if (camera) this.moveTo(camera);
  }

  zoomBy(factor: number): void {
    const resolution = this.view.getConstrainedResolution(this.camera.metresPerPixel / factor);
    this.view.animate({ resolution, duration: GLIDE_MS });
  }

  panBy(right: number, up: number): void {
    const { east, north, metresPerPixel } = this.camera;
    this.view.setCenter([east + right * metresPerPixel, north + up * metresPerPixel]);
  }

  private unhover(): void {
    this.hovered.value = undefined;
  }

  private renderBackdrop(state: FrameState): HTMLElement {
    const canvas = this.backdropCanvas;
    const view = [state.size, state.pixelRatio, state.viewState.center, state.viewState.resolution].join();
    canvas.hidden = !this.backdrop;
    if (this.backdrop && view !== this.backdropView) {
      this.backdropView = view;
      const sheet = this.sheetOf(canvas, state);
      sheet.pen.clearRect(0, 0, sheet.width, sheet.height);
      this.backdrop(sheet);
    }
    return canvas;
  }

  private render(state: FrameState): HTMLElement {
    if (this.picture) {
      this.painted = paint(this.sheetOf(this.canvas, state), this.picture, this.overlays, this.grid);
      const camera = cameraOf(state);
      if (JSON.stringify(camera) !== JSON.stringify(this.moving.peek())) this.moving.value = camera;
    }
    return this.canvas;
  }

  private sheetOf(canvas: HTMLCanvasElement, state: FrameState): Sheet {
    const {
      pixelRatio,
      size: [width, height],
    } = state;
    const palette = PALETTES[theme.peek()];
    if (this.sprites?.palette !== palette || this.sprites.pixelRatio !== pixelRatio) {
      this.sprites = new Sprites(palette, pixelRatio);
    }
    const pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    return new Sheet(canvas.getContext('2d') as CanvasRenderingContext2D, this.sprites, width, height, cameraOf(state));
  }
}
