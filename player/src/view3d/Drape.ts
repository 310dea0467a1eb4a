import { CanvasTexture, Vector3 } from 'three';
import type { Place } from '../mission/grid';
import { type Camera, differ } from '../rendering/framing';

/** A square picture that lies over the ground. */
export class Drape {
  readonly context: CanvasRenderingContext2D;
  readonly texture: CanvasTexture;
  /** The east and north of its middle, and its side, in metres. */
  readonly square = new Vector3(0, 0, 1);
  camera: Camera | undefined;

  constructor(readonly pixels: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.texture = Object.assign(new CanvasTexture(canvas), { anisotropy: 4, premultiplyAlpha: true });
  }

  /** Lays it about a place, in steps, so that it is seldom drawn again. Returns whether it has moved. */
  layAt({ east, north }: Place, metresPerPixel: number): boolean {
    const step = (metresPerPixel * this.pixels) / 8;
    const camera = { east: Math.round(east / step) * step, north: Math.round(north / step) * step, metresPerPixel };
    if (this.camera && !differ(camera, this.camera)) return false;
    this.camera = camera;
    this.square.set(camera.east, camera.north, metresPerPixel * this.pixels);
    return true;
  }

  /** Wipes it for a new picture. */
  begin(): CanvasRenderingContext2D {
    this.context.clearRect(0, 0, this.pixels, this.pixels);
    this.texture.needsUpdate = true;
    return this.context;
  }

  dispose(): void {
    this.texture.dispose();
    // Or its pixels would stay until the collector came by.
    this.context.canvas.width = 0;
  }
}
