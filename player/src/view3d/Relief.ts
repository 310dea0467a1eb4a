import { Box3, BufferAttribute, BufferGeometry, type Frustum, Group, type Material, Mesh, Vector3 } from 'three';
import type { Land } from './Land';

/** A patch has this many cells a side, whatever its size. */
const CELLS = 48;
/** With a ring round it that hangs down, to hide the cracks beside a coarser patch. */
const POINTS = CELLS + 3;
/** A patch is split while the camera is nearer than this many times its side. */
const SPLIT_WITHIN = 1.1;
const MOST_PATCHES = 52;
const PATCHES_KEPT = 160;
/** A coarse survey's squares are cut finer, so that its triangles keep to the curved ground that people are put on. */
const FINEST_CELL_METRES = 10;
const PLANE_CELL_METRES = 128;

interface Patch {
  mesh: Mesh;
  box: Box3;
  /** If it lacked heights, how many arrivals there had been by then. */
  lackingAt?: number;
}

/** The ground's mesh: square patches that halve in size towards the camera. */
export class Relief {
  readonly group = new Group();
  private readonly patches = new Map<string, Patch>();
  private readonly triangles = trianglesOfPatch();

  constructor(private readonly material: Material) {}

  /** Shows what is in view up to `reach` metres away. `arrivals` changes when more heights have come. */
  update(land: Land, eye: Vector3, frustum: Frustum, reach: number, arrivals: number): void {
    const { west = 0, south = 0, step = PLANE_CELL_METRES } = land.survey?.heights ?? {};
    const finest = land.survey ? Math.min(step, FINEST_CELL_METRES) : step;
    const largest = CELLS * step * 2 ** Math.ceil(Math.log2(reach / (CELLS * step)));
    const queue: [west: number, south: number, side: number, parent?: Box3][] = [];
    const [column, row] = [eye.x - west, eye.y - south].map((metres) => Math.floor(metres / largest));
    for (const x of [-1, 0, 1])
      for (const y of [-1, 0, 1]) queue.push([west + (column + x) * largest, south + (row + y) * largest, largest]);

    const shown: Mesh[] = [];
    const box = new Box3();
    const room = new Vector3();
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [x, y, side, parent] = next;
      // Before it is made, its parent's heights say whether it may be in view.
      box.min.set(x, y, parent?.min.z ?? -1e4);
      box.max.set(x + side, y + side, parent?.max.z ?? 1e4);
      if (box.distanceToPoint(eye) > reach || !frustum.intersectsBox(box)) continue;
      const patch = this.patchAt(land, x, y, side, arrivals);
      const splits = side / CELLS > finest && patch.box.distanceToPoint(eye) < SPLIT_WITHIN * side;
      if (splits && shown.length + queue.length + 4 <= MOST_PATCHES) {
        const half = side / 2;
        const loose = patch.box.clone().expandByVector(room.set(0, 0, side / CELLS));
        for (const right of [0, half]) for (const up of [0, half]) queue.push([x + right, y + up, half, loose]);
      } else shown.push(patch.mesh);
    }
    this.group.children = shown;
    for (const [key, { mesh }] of this.patches) {
      if (this.patches.size <= PATCHES_KEPT) break;
      mesh.geometry.dispose();
      this.patches.delete(key);
    }
  }

  clear(): void {
    for (const { mesh } of this.patches.values()) mesh.geometry.dispose();
    this.patches.clear();
  }

  private patchAt(land: Land, west: number, south: number, side: number, arrivals: number): Patch {
    const key = `${west} ${south} ${side}`;
    let patch = this.patches.get(key);
    if (!patch || (patch.lackingAt ?? arrivals) !== arrivals) {
      patch?.mesh.geometry.dispose();
      const { misses } = land;
      const geometry = geometryOf(land, west, south, side / CELLS).setIndex(this.triangles);
      geometry.computeBoundingBox();
      const mesh = Object.assign(new Mesh(geometry, this.material), { matrixAutoUpdate: false });
      patch = { mesh, box: geometry.boundingBox as Box3, lackingAt: land.misses > misses ? arrivals : undefined };
    }
    // The least lately used come first.
    this.patches.delete(key);
    this.patches.set(key, patch);
    return patch;
  }
}

function geometryOf(land: Land, west: number, south: number, cell: number): BufferGeometry {
  const positions = new Float32Array(POINTS * POINTS * 3);
  /** How the ground rises to the east and the north, and how deep the sea is. */
  const lie = new Float32Array(POINTS * POINTS * 3);
  // Slopes are taken over a survey's whole step, or its squares would show.
  const span = land.survey ? Math.max(1, Math.round(land.step / cell / 2)) : 1;
  const side = CELLS + 1 + 2 * span;
  const beds = new Float32Array(side * side);
  for (let at = 0; at < beds.length; at++) {
    const place = { east: west + ((at % side) - span) * cell, north: south + (Math.floor(at / side) - span) * cell };
    beds[at] = land.bedAt(place, cell);
  }
  for (let at = 0; at < POINTS * POINTS; at++) {
    const [across, up] = [(at % POINTS) - 1, Math.floor(at / POINTS) - 1];
    const x = Math.min(Math.max(across, 0), CELLS);
    const y = Math.min(Math.max(up, 0), CELLS);
    const here = (y + span) * side + x + span;
    positions[3 * at] = west + x * cell;
    positions[3 * at + 1] = south + y * cell;
    positions[3 * at + 2] = Math.max(beds[here], land.seaLevel) - (x === across && y === up ? 0 : cell);
    lie[3 * at] = (beds[here + span] - beds[here - span]) / (2 * span * cell);
    lie[3 * at + 1] = (beds[here + span * side] - beds[here - span * side]) / (2 * span * cell);
    lie[3 * at + 2] = Math.max(land.seaLevel - beds[here], -1e4);
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('lie', new BufferAttribute(lie, 3));
}

function trianglesOfPatch(): BufferAttribute {
  const corners: number[] = [];
  for (let y = 0; y < POINTS - 1; y++) {
    for (let at = y * POINTS; at < (y + 1) * POINTS - 1; at++)
      corners.push(at, at + 1, at + POINTS + 1, at, at + POINTS + 1, at + POINTS);
  }
  return new BufferAttribute(new Uint16Array(corners), 1);
}
