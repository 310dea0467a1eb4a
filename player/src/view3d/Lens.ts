import { Frustum, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import type { Place } from '../mission/grid';
import type { Pixel } from '../rendering/Surface';
import { FIELD_OF_VIEW, focalLength, type Point, type Pose } from './cameras';
import type { Land } from './Land';

/** What is behind the camera is put this far off the screen, on the side where a line to it would leave. */
const OFF_SCREEN_PIXELS = 6000;
const LEAST_VISIBILITY_METRES = 22_000;

/** Turns points in the world into pixels, and back. */
export class Lens {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly frustum = new Frustum();
  /** The pixel that is straight ahead. */
  private x = 0;
  private y = 0;
  private focal = 1;
  private readonly vector = new Vector3();
  private readonly matrix = new Matrix4();

  aim(pose: Pose, [width, height]: number[], land: Land, [right, down]: Pixel = [0, 0]): void {
    const { camera } = this;
    const { eye, focus, distance } = pose;
    const clearance = eye.height - land.surfaceAt(eye);
    Object.assign(this, { x: width / 2 + right, y: height / 2 + down, focal: focalLength(height) });
    camera.near = Math.max(0.2, Math.min(distance, clearance) / 12);
    camera.far = LEAST_VISIBILITY_METRES + 6 * Math.max(distance, clearance);
    camera.up.set(0, 0, 1);
    camera.position.set(eye.east, eye.north, eye.height);
    camera.lookAt(focus.east, focus.north, focus.height);
    camera.setViewOffset(width, height, -right, -down, width, height);
    camera.updateMatrixWorld();
    this.frustum.setFromProjectionMatrix(
      this.matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  pixelOf(east: number, north: number, height: number): Pixel {
    const { x, y, z } = this.vector.set(east, north, height).applyMatrix4(this.camera.matrixWorldInverse);
    const limit = OFF_SCREEN_PIXELS / (Math.sqrt(x * x + y * y) || 1);
    const scale = z < 0 ? Math.min(this.focal / -z, limit) : limit;
    return [this.x + x * scale, this.y - (x === 0 && y === 0 && z >= 0 ? -1 : y) * scale];
  }

  /** Metres a pixel at a point. */
  scaleAt(east: number, north: number, height: number): number {
    return this.vector.set(east, north, height).distanceTo(this.camera.position) / this.focal;
  }

  /** The ground that shows at a pixel. There is none in the sky. */
  groundAt([x, y]: Pixel, land: Land): Place | undefined {
    const { camera } = this;
    const along = new Vector3(x - this.x, this.y - y, -this.focal).transformDirection(camera.matrixWorld);
    const metres = this.metresToGround(along, camera.far, land);
    if (metres === undefined) return undefined;
    return { east: camera.position.x + along.x * metres, north: camera.position.y + along.y * metres };
  }

  /** Whether no ground lies between the camera and a point. */
  sees({ east, north, height }: Point, land: Land): boolean {
    const along = this.vector.set(east, north, height).sub(this.camera.position);
    const metres = along.length();
    return this.metresToGround(along.divideScalar(metres), 0.98 * metres, land) === undefined;
  }

  private metresToGround(along: Vector3, reach: number, land: Land): number | undefined {
    const { x, y, z } = this.camera.position;
    const gapAt = (metres: number) =>
      z + along.z * metres - land.surfaceAt({ east: x + along.x * metres, north: y + along.y * metres }, metres / 60);
    for (let metres = 0, gap = gapAt(0); metres < reach; ) {
      const next = Math.min(reach, metres + Math.max(0.5, gap / 2, metres / 25));
      const nextGap = gapAt(next);
      if (nextGap <= 0) return metres + ((next - metres) * gap) / (gap - nextGap);
      metres = next;
      gap = nextGap;
    }
    return undefined;
  }
}
