import { signal } from '@preact/signals';
import type { Scene } from '../mission/scene';
import type { Overlay } from '../rendering/overlay';
import type { TopDownSurface } from '../rendering/TopDownSurface';
import type { Lookout } from '../terrain/sight/Lookout';
import type { Eye } from '../terrain/sight/line';

export const RADIUS = 2000;
/** In the order of a viewshed's values. They differ in lightness as well as hue, and show on dark and light ground. */
export const COLOURS = { hidden: '#0a0c1a73', unsure: '#e0973c52', seen: '#5df2a870' };

const PIXELS = new Uint32Array(
  Uint8Array.from(`00000000${Object.values(COLOURS).join('')}`.match(/\w\w/g) ?? [], (hex) => Number.parseInt(hex, 16))
    .buffer,
);
/** An eye that has moved less than this sees the same. */
const SAME = { metres: 1, height: 0.2 };

interface Picture {
  eye: Eye;
  metres: number;
  image: ImageBitmap;
}

/** The ground that one eye could see, under the forces. While time runs, it skips to the latest moment. */
export class Shading {
  readonly state = signal<'working' | 'shown' | 'noEye' | 'offMap' | 'failed'>('working');
  readonly overlay: Overlay = {
    beneath: true,
    draw: (surface, scene) => this.draw(surface, scene),
    ready: (scene) => this.prepare(scene),
  };
  private picture: Picture | undefined;
  /** For a clip, whose moment is not the map's. */
  private prepared: { ms: number; picture?: Picture } | undefined;
  private wanted: Scene | undefined;
  private isWorking = false;

  constructor(
    private readonly lookout: Lookout,
    private readonly eyeIn: (scene: Scene) => Promise<Eye | undefined>,
    private readonly redraw: () => void,
  ) {}

  /** The eye has moved, though time has not. */
  lookAgain(): void {
    this.wanted = undefined;
    this.prepared = undefined;
    this.redraw();
  }

  private async catchUp(): Promise<void> {
    this.isWorking = true;
    for (let scene: Scene | undefined; this.wanted && scene !== this.wanted; ) {
      scene = this.wanted;
      const before = this.picture;
      try {
        const eye = await this.eyeIn(scene);
        this.picture = await this.shade(eye, before);
        this.state.value = this.picture ? 'shown' : eye ? 'offMap' : 'noEye';
      } catch {
        this.picture = undefined;
        this.state.value = 'failed';
      }
      if (this.picture === before) continue;
      before?.image.close();
      this.redraw();
    }
    this.isWorking = false;
  }

  private async prepare(scene: Scene): Promise<void> {
    const before = this.prepared?.picture;
    this.prepared = { ms: scene.ms, picture: await this.shade(await this.eyeIn(scene), before) };
    if (this.prepared.picture !== before) before?.image.close();
  }

  private async shade(eye: Eye | undefined, before: Picture | undefined): Promise<Picture | undefined> {
    if (eye && before && isSame(eye, before.eye)) return before;
    if (!eye || (await this.lookout.heights.at(eye)) === undefined) return undefined;
    const { side, cellMetres, pixels } = await this.lookout.ask('shade', eye, RADIUS, PIXELS);
    const image = await createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.buffer), side));
    return { eye, metres: side * cellMetres, image };
  }

  private draw(surface: TopDownSurface, scene: Scene): void {
    const isPrepared = scene.ms === this.prepared?.ms;
    if (!isPrepared && scene.ms !== this.wanted?.ms) {
      this.wanted = scene;
      if (!this.isWorking) this.catchUp();
    }
    const picture = isPrepared ? this.prepared?.picture : this.picture;
    if (!picture) return;
    const [x, y] = surface.project(picture.eye);
    const size = picture.metres / surface.metresPerPixel;
    surface.context.drawImage(picture.image, x - size / 2, y - size / 2, size, size);
    surface.circle(x, y, 4);
    surface.fill(surface.palette.accent);
    surface.stroke(surface.palette.outline, 1.5);
  }
}

function isSame(one: Eye, other: Eye): boolean {
  return (
    Math.hypot(one.east - other.east, one.north - other.north) < SAME.metres &&
    Math.abs(one.above - other.above) < SAME.height
  );
}
