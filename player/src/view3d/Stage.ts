import { computed } from '@preact/signals';
import { Scene as SceneGraph, WebGLRenderer } from 'three';
import { placesOfBlow } from '../debrief/incident/circumstances';
import { findIncident } from '../debrief/incident/key';
import { paintAction, paintGround } from '../map/paint';
import { gameTime } from '../mission/clocks';
import type { Spot } from '../mission/grid';
import type { Actor, Scene } from '../mission/scene';
import type { Rect } from '../rendering/clearArea';
import type { Camera } from '../rendering/framing';
import type { Overlay } from '../rendering/overlay';
import { PALETTES } from '../rendering/palette';
import type { FrameContent, RenderedFrame } from '../rendering/Renderer';
import { Sprites } from '../rendering/Sprites';
import { type Pixel, RADIANS } from '../rendering/Surface';
import type { Replay } from '../replay/Replay';
import { chosenMap } from '../terrainTools/baseMap';
import {
  type Angle,
  ahead,
  cameraNamed,
  focalLength,
  type Mark,
  type Point,
  type Pose,
  poseOf,
  type Setup,
} from './cameras';
import { Drape } from './Drape';
import { Figures, shapeOf } from './Figures';
import { GroundSurface } from './GroundSurface';
import { groundMaterial } from './groundMaterial';
import { Land } from './Land';
import { Lens } from './Lens';
import { Light } from './light';
import { MapDrapes } from './MapDrapes';
import { PerspectiveSurface } from './PerspectiveSurface';
import { Relief } from './Relief';
import { Scenery } from './Scenery';
import { SHAPES } from './shapes';
import { skyOf } from './sky';

const OVERLAY_PIXELS = 1536;
const FINEST_OVERLAY_METRES = 0.5;
/** The ground has its natural colours in either theme, and pale words with dark edges show best on it. */
const PALETTE = PALETTES.dark;

/** One picture that is wanted. */
export interface Shot {
  content: FrameContent;
  overlays: Overlay[];
  view: Camera;
  angle: Angle | undefined;
  lift: number;
  following: boolean;
  /** In CSS pixels. */
  size: [number, number];
  pixelRatio: number;
  covers: Rect[];
  /** Pixels right and down from the middle to where the focus goes, so that no panel hides it. */
  shift?: Pixel;
  /** Whether the ground's pictures may stay as they are, unless they have moved. */
  hurried?: boolean;
}

/** Draws the world in 3D on its own canvas, and all that is flat on one that goes over it. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  readonly lens = new Lens();
  land: Land;
  /** Of the last picture. */
  surface?: PerspectiveSurface;
  setup?: Setup;
  pose?: Pose;

  private readonly gl = new WebGLRenderer({ antialias: devicePixelRatio < 2 });
  private readonly graph = new SceneGraph();
  private readonly light = new Light();
  private readonly maps: MapDrapes;
  private readonly overlay = new Drape(OVERLAY_PIXELS);
  private readonly material;
  private readonly relief;
  private readonly figures = new Figures(this.light);
  private readonly scenery;
  private readonly incident;
  private readonly groundSprites = new Sprites(PALETTE, 1);
  private sprites?: Sprites;
  private onGround?: GroundSurface;
  private awaited = 0;
  private arrivals = 0;

  /** It throws where there is no WebGL. `onArrival` is called when more of the ground has come. */
  constructor(
    private readonly replay: Replay,
    private readonly onArrival: () => void,
  ) {
    this.canvas = this.gl.domElement;
    this.maps = new MapDrapes(onArrival);
    this.material = groundMaterial(this.light, [...this.maps.drapes, this.overlay]);
    this.relief = new Relief(this.material);
    this.scenery = new Scenery(this.light, this.waitFor);
    this.land = new Land(replay.ground, this.waitFor);
    const key = computed(() => replay.display.value.incident);
    this.incident = computed(() => findIncident(replay.log.value, key.value));
    this.graph.add(this.relief.group, this.scenery.group, skyOf(this.light), this.figures.group);
  }

  get isLoading(): boolean {
    return this.awaited > 0 || this.maps.isLoading;
  }

  get load(): { calls: number; triangles: number } {
    const { calls, triangles } = this.gl.info.render;
    return { calls, triangles };
  }

  draw(context: CanvasRenderingContext2D, shot: Shot): RenderedFrame {
    const { content, size, pixelRatio } = shot;
    const { scene, display } = content;
    const { lens, light } = this;
    const land = this.landFor(content);
    const setup = this.setupOf(shot);
    const pose = poseOf(setup, land.surfaceAt);
    const metresPerPixel = pose.distance / focalLength(size[1]);
    lens.aim(pose, size, land, setup.name === 'eyes' ? undefined : shot.shift);
    light.set(gameTime(this.replay.recording.telemetry.items.value, scene.ms));
    light.uniforms.visibility.value = lens.camera.far;
    this.drawGround(shot, pose, metresPerPixel);

    if (this.sprites?.pixelRatio !== pixelRatio) this.sprites = new Sprites(PALETTE, pixelRatio);
    const surface = new PerspectiveSurface(context, this.sprites, size, metresPerPixel, lens, land, scene);
    Object.assign(this, { surface, setup, pose });
    context.clearRect(0, 0, ...size);
    surface.covers.push(...shot.covers);
    this.onGround?.standUp(surface);
    const seen = setup.name === 'eyes' ? seenBy(content, (actor) => lens.sees(this.pointOf(actor, 2), land)) : content;
    const frame = paintAction(surface, seen, shot.overlays);
    surface.drawDrops();

    const isOnSomeone = setup.name === 'incident' || (setup.subject && setup.name !== 'eyes');
    this.scenery.clearView(isOnSomeone ? pose : undefined);
    this.figures.hidden.visible = setup.name !== 'eyes';
    this.figures.show(surface.bodies.values(), land, PALETTE, !display.hidden.includes('turrets'));
    const [width, height] = size.map((pixels) => Math.round(pixels * pixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) this.gl.setSize(width, height, false);
    this.gl.render(this.graph, lens.camera);
    return frame;
  }

  /** How far above the ground most of those in view are, so that a camera on a parachute drop looks at it. */
  liftFor(content: FrameContent, view: Camera, size: number[]): number {
    const land = this.landFor(content);
    const reach = (view.metresPerPixel * Math.max(...size)) / 2;
    const heights = [...content.scene.actors.values()]
      .filter(({ identity, life }) => identity.kind === 'unit' && !identity.nobody && life !== 'dead')
      .filter(({ east, north }) => Math.hypot(east - view.east, north - view.north) < reach)
      .map((actor) => land.clearanceOf(actor))
      .sort((a, b) => a - b);
    const median = heights[(heights.length - 1) >> 1] ?? 0;
    // From afar, they are in the picture anyway.
    return Math.max(0, median - 0.1 * view.metresPerPixel * size[1]);
  }

  dispose(): void {
    this.maps.dispose();
    this.overlay.dispose();
    this.gl.dispose();
    // It frees all that the context holds at once.
    this.gl.forceContextLoss();
  }

  private readonly waitFor = (request: Promise<unknown>): void => {
    const settle = () => {
      this.awaited--;
      this.arrivals++;
      this.onArrival();
    };
    this.awaited++;
    request.then(settle, settle);
  };

  private landFor({ recording, scene }: FrameContent): Land {
    const { ground } = this.replay;
    if (this.land.survey !== ground.survey.peek()) {
      this.land = new Land(ground, this.waitFor);
      this.relief.clear();
    }
    this.land.prepare(scene, recording.verdicts.value?.heights);
    return this.land;
  }

  private setupOf({ content: { display, selected, scene }, following, view, angle, size, lift }: Shot): Setup {
    const subject = following && selected ? this.markOf(selected.vehicle ?? selected) : undefined;
    const name = cameraNamed(display, subject !== undefined);
    return { name, view, angle, size, lift, subject, parties: name === 'incident' ? this.partiesIn(scene) : undefined };
  }

  private markOf(actor: Actor): Mark {
    const { eyes } = SHAPES[shapeOf(actor, this.land.clearanceOf(actor))];
    return { ...this.pointOf(actor, 0), bearing: actor.bearing, eyes };
  }

  /** Whoever has left the world is held where they were at the blow. */
  private partiesIn({ actors }: Scene): Point[] {
    const { by, victim, loss } = this.incident.peek() ?? {};
    const present = [by, victim].flatMap((identity) => actors.get(identity?.id ?? -1) ?? []);
    const atBlow = placesOfBlow(loss);
    return (present.length < atBlow.length ? atBlow : present).map((party) => this.pointOf(party, 1));
  }

  private pointOf(spot: Spot, above: number): Point {
    const { land } = this;
    return { east: spot.east, north: spot.north, height: land.surfaceAt(spot) + land.clearanceOf(spot) + above };
  }

  private drawGround({ content, overlays, hurried }: Shot, pose: Pose, metresPerPixel: number): void {
    const { land, lens, overlay, replay } = this;
    const { uniforms } = this.material;
    // High above the ground, what shows of it is further off than the focus.
    const clearance = pose.eye.height - land.surfaceAt(pose.eye);
    const reach = Math.max(pose.distance, 1.5 * clearance);
    const scale = 2 ** Math.round(Math.log2((metresPerPixel * reach) / pose.distance));
    const middleFor = (metres: number) =>
      ahead(pose.eye, { ...pose, tilt: 0 }, Math.cos(pose.tilt * RADIANS) * Math.max(reach, 0.35 * metres));

    const map = chosenMap(replay.ground.maps.peek(), content.display.base);
    this.maps.update(map, scale, middleFor, hurried);
    uniforms.paper.value = map?.kind === 'survey' ? 1 : 0;
    uniforms.bounds.value.fromArray(land.survey?.bounds ?? [-1e7, -1e7, 1e7, 1e7]);

    const overlayScale = Math.max(FINEST_OVERLAY_METRES, 2 * scale);
    if (overlay.layAt(middleFor(overlayScale * OVERLAY_PIXELS), overlayScale) || !hurried) {
      const camera = overlay.camera as Camera;
      this.onGround = new GroundSurface(overlay.begin(), this.groundSprites, OVERLAY_PIXELS, OVERLAY_PIXELS, camera);
      paintGround(this.onGround, content, overlays);
    }
    this.relief.update(land, lens.camera.position, lens.frustum, lens.camera.far, this.arrivals);
    const drawn = land.survey ?? replay.ground.maps.peek().find(({ kind }) => kind === 'survey');
    this.scenery.update(drawn, land, pose, this.arrivals, hurried);
  }
}

/** What someone's eyes show: nobody whom the ground hides, and neither themselves nor their vehicle. */
function seenBy(content: FrameContent, inSight: (actor: Actor) => boolean): FrameContent {
  const { scene, selected } = content;
  const own = selected?.vehicle ?? selected;
  const actors = [...scene.actors].filter(([, actor]) => (actor.vehicle ?? actor) !== own && inSight(actor));
  return { ...content, selected: undefined, scene: { ...scene, actors: new Map(actors) } };
}
