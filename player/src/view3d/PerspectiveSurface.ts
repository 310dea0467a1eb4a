import type { Place, Spot } from '../mission/grid';
import type { Actor, Scene } from '../mission/scene';
import type { Sprites } from '../rendering/Sprites';
import { type Pixel, type Solids, Surface } from '../rendering/Surface';
import { type Body, shapeOf } from './Figures';
import type { Land } from './Land';
import type { Lens } from './Lens';
import { SHAPES } from './shapes';

/** A shape that is enlarged still shrinks a little with distance, or the picture would have no depth. */
const SHRINKING = 0.22;
const LEAST_SHARE = 0.45;
const LOWEST_DROP_METRES = 8;
/** Across, up and radius of each puff of smoke, as shares of the cloud's radius. */
const PUFFS = [
  [-0.4, 0.25, 0.6],
  [0.35, 0.3, 0.65],
  [0, 0.7, 0.7],
  [0.3, 1.2, 0.6],
];

/** The canvas over the 3D picture. It gathers the forces that are painted on it, for `Figures` to show. */
export class PerspectiveSurface extends Surface {
  readonly bodies = new Map<Actor, Body>();
  override readonly solids: Solids = {
    radiusOf: (actor) => this.bodyOf(actor).radius,
    add: (actor, opacity) => {
      this.bodyOf(actor).opacity = opacity;
    },
  };

  constructor(
    context: CanvasRenderingContext2D,
    sprites: Sprites,
    [width, height]: number[],
    metresPerPixel: number,
    private readonly lens: Lens,
    private readonly land: Land,
    private readonly scene: Scene,
  ) {
    super(context, sprites, width, height, metresPerPixel);
  }

  project(place: Place | Spot | Actor): Pixel {
    // A copy of an actor stands for where it once was.
    if (!('identity' in place) || this.scene.actors.get(place.identity.id) !== place)
      return this.lens.pixelOf(place.east, place.north, this.heightOf(place));
    const { x, y } = this.bodyOf(place);
    return [x, y];
  }

  override scaleAt(place: Place | Spot): number {
    return this.lens.scaleAt(place.east, place.north, this.bodies.get(place as Actor)?.height ?? this.heightOf(place));
  }

  override reveals({ east, north }: Place): boolean {
    // A little over the ground, or each bump would hide what is beyond it.
    const height = this.heightOf({ east, north }) + 10 * this.scaleAt({ east, north });
    return this.lens.sees({ east, north, height }, this.land);
  }

  override fade(share: number): void {
    super.fade(share);
    for (const body of this.bodies.values()) body.opacity *= Math.sqrt(share);
  }

  override cloud(x: number, y: number, radius: number, colour: string): void {
    for (const [across, up, size] of PUFFS) {
      const [puffX, puffY] = [x + across * radius, y - up * radius];
      const puff = this.context.createRadialGradient(puffX, puffY, 0, puffX, puffY, size * radius);
      puff.addColorStop(0.3, colour);
      puff.addColorStop(1, `${colour}00`);
      this.circle(puffX, puffY, size * radius);
      this.fill(puff, 0.55);
    }
  }

  /** A line down from whatever is known to be in the air, and a shadow under it. They go beneath all that is drawn. */
  drawDrops(): void {
    const { context, palette } = this;
    context.globalCompositeOperation = 'destination-over';
    for (const { actor, height, clearance, opacity, radius } of this.bodies.values()) {
      if (opacity === 0 || clearance < LOWEST_DROP_METRES || this.land.aboveGround(actor) === undefined) continue;
      const [x, y] = this.lens.pixelOf(actor.east, actor.north, height - clearance);
      this.line(...this.lens.pixelOf(actor.east, actor.north, height), x, y);
      this.stroke(palette.legibleText(actor.faction.colour), 1, 0.6 * opacity);
      const size = Math.min(7, radius / 3);
      context.beginPath();
      context.ellipse(x, y, size, size / 2.5, 0, 0, 2 * Math.PI);
      this.fill(palette.outline, 0.45 * opacity);
    }
    context.globalCompositeOperation = 'source-over';
  }

  bodyOf(actor: Actor): Body {
    let body = this.bodies.get(actor);
    if (body) return body;
    const { east, north, life, crew, identity } = actor;
    const clearance = this.land.clearanceOf(actor);
    const height = this.land.surfaceAt(actor) + clearance;
    const name = shapeOf(actor, clearance);
    const { metres, pixels, middle } = SHAPES[name];
    const real = metres / this.lens.scaleAt(east, north, height);
    // What is dead or stands empty gives way to the rest.
    const wanted = pixels * (life === 'dead' || (identity.kind === 'vehicle' && crew.length === 0) ? 0.65 : 1);
    const shown = Math.max(real, wanted * Math.max(LEAST_SHARE, Math.min(1, (real / wanted) ** SHRINKING * 1.3)));
    const scale = shown / real;
    const [x, y] = this.lens.pixelOf(east, north, height + middle * scale);
    body = { actor, name, height, clearance, scale, x, y, radius: Math.min(shown * 0.45, 120), opacity: 0 };
    this.bodies.set(actor, body);
    return body;
  }

  private heightOf(place: Place | Spot): number {
    const { land } = this;
    const detail = this.lens.scaleAt(place.east, place.north, this.lens.camera.position.z) * 10;
    return land.surfaceAt(place, detail) + ('up' in place ? land.clearanceOf(place) : 0);
  }
}
