import './map.css';
import ScaleLine from 'ol/control/ScaleLine';
import { defaults as defaultInteractions } from 'ol/interaction/defaults';
import MouseWheelZoom from 'ol/interaction/MouseWheelZoom';
import PointerInteraction from 'ol/interaction/Pointer';
import Layer from 'ol/layer/Layer';
import OlMap, { type FrameState } from 'ol/Map';
import Projection from 'ol/proj/Projection';
import View from 'ol/View';
import type { Place } from '../mission/grid';
import type { Camera } from '../rendering/framing';
import { PALETTES } from '../rendering/palette';
import type { FrameContent, RenderedFrame, Renderer } from '../rendering/Renderer';
import { Sprites } from '../rendering/Sprites';
import type { Pixel } from '../rendering/Surface';
import { TopDownSurface } from '../rendering/TopDownSurface';
import type { Viewport } from '../rendering/Viewport';
import { theme } from '../ui/theme';
import { pick } from './layout';
import { paint } from './paint';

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

/** The flat map: OpenLayers moves the camera, and one canvas layer holds the mission, over another with the base map. */
export class MapRenderer implements Renderer {
  lastFrame: RenderedFrame | undefined;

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
    controls: [new ScaleLine({ minWidth: 56 })],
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
          this.viewport.tool.value?.press(placeOf(coordinate));
          return this.viewport.tool.value !== undefined;
        },
        handleDragEvent: ({ coordinate }) => this.viewport.tool.value?.drag(placeOf(coordinate)),
        handleUpEvent: ({ coordinate }) => {
          this.viewport.tool.value?.release(placeOf(coordinate));
          return false;
        },
      }),
    ]),
  });
  /** What the backdrop's canvas was last drawn for. */
  private backdropView = '';
  private content: FrameContent | undefined;
  private sprites: Sprites | undefined;

  constructor(
    element: HTMLElement,
    private readonly viewport: Viewport,
  ) {
    const { listener, tool, hovered, pointer, resting } = viewport;
    this.map.setTarget(element);
    this.canvas.className = 'mission-canvas';
    this.backdropCanvas.className = 'backdrop-canvas';
    const pickAt = ([x, y]: number[], slack: number) => this.lastFrame && pick(this.lastFrame, x, y, slack);
    this.map.on('click', (event) => {
      if (!tool.value) listener.onPick(pickAt(event.pixel, 8));
    });
    // Returning false keeps two quick presses with a tool from zooming.
    this.map.on('dblclick', () => !tool.value);
    this.map.on('pointerdrag', ({ activePointers }) => {
      // Two fingers are zooming, which goes well with following.
      if ((activePointers?.length ?? 1) < 2 && !tool.value) listener.onDrag();
    });
    this.map.on('pointermove', (event) => {
      pointer.value = placeOf(event.coordinate);
      hovered.value = event.dragging ? undefined : pickAt(event.pixel, 3);
    });
    for (const type of ['pointerleave', 'wheel', 'click']) {
      this.map.getViewport()?.addEventListener(type, () => this.unhover(), { passive: true });
    }
    this.map.getViewport()?.addEventListener('pointerleave', () => {
      pointer.value = undefined;
    });
    this.map.on('moveend', () => {
      if (this.content) resting.value = this.camera;
    });
  }

  dispose(): void {
    this.map.setTarget(undefined);
  }

  redraw(backdropChanged = false): void {
    if (backdropChanged) this.backdropView = '';
    this.map.render();
  }

  project({ east, north }: Place): Pixel {
    return (this.map.getPixelFromCoordinate([east, north]) ?? [0, 0]) as Pixel;
  }

  get camera(): Camera {
    const [east, north] = this.view.getCenter() as number[];
    return { east, north, metresPerPixel: this.view.getResolution() as number };
  }

  show(content: FrameContent, centre?: Place): void {
    if (content.scene.ms !== this.content?.scene.ms) this.unhover();
    this.content = content;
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

  zoomBy(factor: number): void {
    const resolution = this.view.getConstrainedResolution(this.camera.metresPerPixel / factor);
    this.view.animate({ resolution, duration: GLIDE_MS });
  }

  panBy(right: number, up: number): void {
    const { east, north, metresPerPixel } = this.camera;
    this.view.setCenter([east + right * metresPerPixel, north + up * metresPerPixel]);
  }

  private unhover(): void {
    this.viewport.hovered.value = undefined;
  }

  private renderBackdrop(state: FrameState): HTMLElement {
    const canvas = this.backdropCanvas;
    const view = [state.size, state.pixelRatio, state.viewState.center, state.viewState.resolution].join();
    const { backdrop } = this.viewport;
    canvas.hidden = !backdrop;
    if (backdrop && view !== this.backdropView) {
      this.backdropView = view;
      const surface = this.surfaceOf(canvas, state);
      surface.context.clearRect(0, 0, surface.width, surface.height);
      backdrop(surface);
    }
    return canvas;
  }

  private render(state: FrameState): HTMLElement {
    if (this.content) {
      const surface = this.surfaceOf(this.canvas, state);
      surface.covers.push(...this.viewport.covers);
      this.lastFrame = paint(surface, this.content, this.viewport.overlays);
      const camera = cameraOf(state);
      if (JSON.stringify(camera) !== JSON.stringify(this.viewport.moving.peek())) this.viewport.moving.value = camera;
    }
    return this.canvas;
  }

  private surfaceOf(canvas: HTMLCanvasElement, state: FrameState): TopDownSurface {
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
    return new TopDownSurface(
      canvas.getContext('2d') as CanvasRenderingContext2D,
      this.sprites,
      width,
      height,
      cameraOf(state),
    );
  }
}
