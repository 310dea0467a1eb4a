import type { Place } from '../mission/grid';
import type { Camera } from './framing';
import type { Sprites } from './Sprites';
import { type Pixel, Surface } from './Surface';

/** A rectangle of ground seen from straight above: the flat map, or a texture to lay over 3D terrain. */
export class TopDownSurface extends Surface {
  /** The ground at the top left corner. */
  readonly west: number;
  readonly north: number;

  constructor(context: CanvasRenderingContext2D, sprites: Sprites, width: number, height: number, camera: Camera) {
    super(context, sprites, width, height, camera.metresPerPixel);
    this.west = camera.east - (width / 2) * camera.metresPerPixel;
    this.north = camera.north + (height / 2) * camera.metresPerPixel;
  }

  x(east: number): number {
    return (east - this.west) / this.metresPerPixel;
  }

  y(north: number): number {
    return (this.north - north) / this.metresPerPixel;
  }

  project({ east, north }: Place): Pixel {
    return [this.x(east), this.y(north)];
  }
}
