import { Group, Matrix4, Vector3 } from 'three';
import type { Place } from '../mission/grid';
import { RADIANS } from '../rendering/Surface';
import { fetchFromMap, type MapDescription } from '../site/maps';
import { Copies, solidMaterial } from './Copies';
import { ahead, type Pose } from './cameras';
import type { Land } from './Land';
import type { Light } from './light';
import { house, tree } from './shapes';

/** As the server gives it, in tenths. */
interface Square {
  buildings: [east: number, north: number, width: number, length: number, bearing: number, height: number][];
  trees: [east: number, north: number, count: number][];
  cell: number;
}

const SQUARE_METRES = 1000;
const SQUARES_KEPT = 80;
/** Beyond this, the map shows them well enough. */
const REACH_METRES = 2200;
const HIGHEST_CAMERA_METRES = 3000;
/** Further off, fewer and wider trees stand for the rest. */
const EVERY_TREE_METRES = 330;
const WIDEST_TREE = 2.4;
const MOST_TREES = 26_000;
const MOST_BUILDINGS = 3000;
/** They are placed again when the camera has gone this far. */
const STRIDE_METRES = 120;
const USUAL_HEIGHT_METRES = 4;
const TREE_METRES = 15;
/** So that no corner hangs over a slope. */
const FOUNDATION_METRES = 1.5;
const NARROWEST_CLEARING_METRES = 16;
const WIDEST_CLEARING_METRES = 45;
const WALLS = [226, 218, 202];

/** The buildings and woods round the camera. A terrain gives only the number of trees in a cell, so their places are made up. */
export class Scenery {
  readonly group = new Group();
  private readonly houses;
  private readonly trees;
  private readonly foliage;
  private readonly squares = new Map<string, Square | undefined>();
  private readonly placing = new Matrix4();
  private placed?: Place & { land: Land; lackingAt?: number };

  constructor(
    light: Light,
    private readonly waitFor: (request: Promise<unknown>) => void,
  ) {
    this.foliage = solidMaterial(light, 'scenery');
    this.houses = new Copies(house(), [[solidMaterial(light, 'scenery'), 0]]);
    this.trees = new Copies(tree(), [[this.foliage, 0]]);
    this.group.add(this.houses.group, this.trees.group);
  }

  /** Cuts down to bushes the trees between a camera and those whom it is on, or they would fill the picture. */
  clearView(pose: Pose | undefined): void {
    const { focus, clearing } = this.foliage.uniforms;
    clearing.value = pose ? Math.min(WIDEST_CLEARING_METRES, NARROWEST_CLEARING_METRES + pose.distance / 5) : 0;
    if (pose) focus.value.set(pose.focus.east, pose.focus.north, pose.focus.height);
  }

  /** `arrivals` changes when something that it waited for has come. */
  update(map: MapDescription | undefined, land: Land, pose: Pose, arrivals: number, hurried = false): void {
    const { placed } = this;
    this.group.visible = map !== undefined && pose.eye.height - land.surfaceAt(pose.eye) < HIGHEST_CAMERA_METRES;
    if (!map || !this.group.visible) return;
    const middle = ahead(pose.eye, pose, 0.7 * pose.distance);
    const isNear = placed?.land === land && metresBetween(placed, middle) < STRIDE_METRES;
    if (isNear && (hurried || (placed.lackingAt ?? arrivals) === arrivals)) return;

    const { misses } = land;
    const squares = this.squaresAround(map, middle);
    for (const square of squares) {
      if (!square) continue;
      this.build(square, land, middle);
      this.plant(square, land, middle);
    }
    this.houses.commit();
    this.trees.commit();
    const lacks = squares.includes(undefined) || land.misses > misses;
    this.placed = { ...middle, land, lackingAt: lacks ? arrivals : undefined };
  }

  /** The nearest first. Those that have not come are sent for. */
  private squaresAround(map: MapDescription, middle: Place): (Square | undefined)[] {
    const [west, south, east, north] = map.bounds;
    const span = (at: number, from: number, to: number) => [
      Math.floor(Math.max(0, at - REACH_METRES - from) / SQUARE_METRES),
      (Math.min(to, at + REACH_METRES) - from) / SQUARE_METRES,
    ];
    const [[left, right], [bottom, top]] = [span(middle.east, west, east), span(middle.north, south, north)];
    const near: { path: string; metres: number }[] = [];
    for (let x = left; x < right; x++) {
      for (let y = bottom; y < top; y++) {
        const centre = { east: west + (x + 0.5) * SQUARE_METRES, north: south + (y + 0.5) * SQUARE_METRES };
        near.push({ path: `/scenery/${x}/${y}`, metres: metresBetween(centre, middle) });
      }
    }
    return near.sort((a, b) => a.metres - b.metres).map(({ path }) => this.squareAt(map, path));
  }

  private squareAt(map: MapDescription, path: string): Square | undefined {
    const { squares } = this;
    const key = map.id + map.revision + path;
    const square = squares.get(key);
    if (!squares.delete(key)) this.waitFor(fetchFromMap<Square>(map, path).then((come) => squares.set(key, come)));
    squares.set(key, square);
    if (squares.size > SQUARES_KEPT) squares.delete(squares.keys().next().value as string);
    return square;
  }

  private build({ buildings }: Square, land: Land, middle: Place): void {
    const size = new Vector3();
    for (const [x, y, width, length, bearing, height] of buildings) {
      const place = { east: x / 10, north: y / 10 };
      const metres = metresBetween(place, middle);
      if (metres > REACH_METRES || this.houses.count === MOST_BUILDINGS) continue;
      size.set(width / 10, length / 10, (height / 10 || USUAL_HEIGHT_METRES) + FOUNDATION_METRES);
      const base = land.surfaceAt(place, metres / 20) - FOUNDATION_METRES;
      this.placing.makeRotationZ(-bearing * RADIANS).scale(size);
      this.houses.add(this.placing.setPosition(place.east, place.north, base), WALLS);
    }
  }

  private plant({ trees, cell }: Square, land: Land, middle: Place): void {
    for (const [x, y, count] of trees) {
      const metres = metresBetween({ east: x / 10, north: y / 10 }, middle);
      if (metres > REACH_METRES) continue;
      const share = Math.min(1, (EVERY_TREE_METRES / metres) ** 2);
      const spread = Math.min(WIDEST_TREE, share ** -0.4);
      const shown = Math.floor((count / 10) * share + chance(x, y, 0));
      for (let index = 1; index <= shown && this.trees.count < MOST_TREES; index++) {
        const [across, along, size] = [chance(x, y, index), chance(y, x, index), chance(x + y, x, index)];
        const place = { east: (x + (across - 0.5) * cell) / 10, north: (y + (along - 0.5) * cell) / 10 };
        const height = TREE_METRES * (0.65 + 0.5 * size);
        const width = 0.5 * height * spread;
        this.placing
          .makeScale(width, width, height)
          .setPosition(place.east, place.north, land.surfaceAt(place, metres / 20));
        this.trees.add(this.placing, [52 + 34 * across, 92 + 30 * size, 54 + 12 * along]);
      }
    }
  }
}

function metresBetween(one: Place, other: Place): number {
  return Math.sqrt((one.east - other.east) ** 2 + (one.north - other.north) ** 2);
}

/** From 0 to 1, and always the same for the same numbers. */
function chance(a: number, b: number, c: number): number {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0x27d4eb2f), 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}
