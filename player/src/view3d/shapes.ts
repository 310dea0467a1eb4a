import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CylinderGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';

// Every shape faces north and stands on the origin, in metres: x to its right, y ahead and z up.

type Triple = [x: number, y: number, z: number];
/** A shade of its own, and how far the owner's colour replaces that. */
type Paint = [red: number, green: number, blue: number, owners: number];

const OWN: Paint = [0, 0, 0, 1];
const SHADED: Paint = [0.05, 0.05, 0.05, 0.62];
const PALE: Paint = [1, 1, 1, 0.55];
const DARK: Paint = [0.13, 0.14, 0.15, 0];
const GLASS: Paint = [0.12, 0.2, 0.27, 0];

function painted(geometry: BufferGeometry, paint: Paint): BufferGeometry {
  const part = geometry.toNonIndexed().deleteAttribute('uv');
  part.computeVertexNormals();
  const paints = Float32Array.from({ length: part.attributes.position.count * 4 }, (_, at) => paint[at % 4]);
  return part.setAttribute('paint', new BufferAttribute(paints, 4));
}

/** By the middle of its base. Its top is `taper` times as large. */
function block([x, y, z]: Triple, [width, length, height]: Triple, paint = OWN, taper = 1): BufferGeometry {
  const box = new BoxGeometry(width, length, height);
  const { position } = box.attributes;
  for (let at = 0; at < position.count; at++)
    if (position.getZ(at) > 0) position.setXY(at, position.getX(at) * taper, position.getY(at) * taper);
  return painted(box.translate(x, y, z + height / 2), paint);
}

function rod(from: Triple, to: Triple, radius: number, paint = OWN, tip = radius, sides = 4): BufferGeometry {
  const along = new Vector3(...to).sub(new Vector3(...from));
  const length = along.length();
  const geometry = new CylinderGeometry(tip, radius, length, sides, 1, radius < 0.15).translate(0, length / 2, 0);
  geometry.applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()));
  return painted(geometry.translate(...from), paint);
}

function ball(middle: Triple, radii: Triple, paint = OWN, sides = 6): BufferGeometry {
  const sphere = new SphereGeometry(1, sides, Math.round(sides * 0.6));
  return painted(sphere.scale(...radii).translate(...middle), paint);
}

/** A flat triangle, from its root's middle to its tip. */
function fin(root: Triple, tip: Triple, chord: number, paint = OWN): BufferGeometry {
  const box = new BoxGeometry(1, 1, 1);
  const { position } = box.attributes;
  const upright = root[0] === tip[0];
  for (let at = 0; at < position.count; at++) {
    const outward = upright ? position.getZ(at) : position.getX(at) * Math.sign(tip[0]);
    const [x, y, z] = outward > 0 ? tip : root;
    const thickness = 0.16 * (upright ? position.getX(at) : position.getZ(at));
    const along = position.getY(at) * chord * (outward > 0 ? 0.35 : 1);
    position.setXYZ(at, x + (upright ? thickness : 0), y + along, z + (upright ? 0 : thickness));
  }
  return painted(box, paint);
}

const pair = (make: (side: number) => BufferGeometry | BufferGeometry[]) => [-1, 1].flatMap(make);
const head = (middle: Triple) => ball(middle, [0.16, 0.17, 0.16], PALE, 5);
const wheels = (axles: number[], track: number, radius: number) =>
  axles.map((y) => rod([-track, y, radius], [track, y, radius], radius, DARK, radius, 8));

/** With a rifle at the shoulder. */
const upperBody = (hips: number) => [
  block([0, 0, hips], [0.4, 0.27, 0.62], OWN, 1.25),
  head([0, 0.03, hips + 0.78]),
  ...pair((side) => rod([0.27 * side, 0, hips + 0.54], [0.08, 0.45, hips + 0.38], 0.08)),
  rod([0.1, 0.1, hips + 0.47], [0.08, 0.95, hips + 0.47], 0.04, DARK),
];

const lying = (spread: number) => [
  block([0, 0.2, 0.04], [0.48, 0.66, 0.26]),
  head([0, 0.68, 0.26]),
  ...pair((side) => [
    rod([0.11 * side, -0.1, 0.15], [(0.2 + 0.3 * spread) * side, -0.95, 0.12], 0.12, SHADED),
    rod([0.25 * side, 0.45, 0.18], [(0.1 + 0.7 * spread) * side, 0.95 - 0.2 * spread, 0.16], 0.08),
  ]),
];

function canopy(): BufferGeometry[] {
  const GORES = 10;
  const gore = (2 * Math.PI) / GORES;
  return Array.from({ length: GORES }, (_, index) => {
    const cloth = new SphereGeometry(3.2, 1, 3, index * gore, gore, 0, 1.4).rotateX(Math.PI / 2);
    const [x, y] = [Math.cos(index * gore) * 3.15, Math.sin(index * gore) * 3.15];
    return [
      painted(cloth.scale(1, 1, 0.75).translate(0, 0, 5.4), index % 2 ? OWN : PALE),
      rod([0, 0, 1.5], [x, y, 5.8], 0.03, PALE, 0.03, 3),
    ];
  }).flat();
}

export interface Shape {
  parts(): BufferGeometry[];
  /** Its greatest length. */
  metres: number;
  /** From afar, it is enlarged to this. */
  pixels: number;
  /** The height of its middle. */
  middle: number;
  /** The height of the eyes of whoever it is, or is in it. */
  eyes: number;
  /** The height at which a turret sits, and that turret's scale. */
  turret?: [height: number, scale: number];
}

const shape = (metres: number, pixels: number, middle: number, eyes: number, parts: Shape['parts']): Shape => ({
  metres,
  pixels,
  middle,
  eyes,
  parts,
});

export const SHAPES = {
  standing: shape(1.8, 20, 0.9, 1.7, () => [
    ...upperBody(0.86),
    ...pair((side) => rod([0.12 * side, 0, 0.9], [0.16 * side, -0.14 * side, 0], 0.13, SHADED, 0.1)),
  ]),
  crouching: shape(1.8, 20, 0.65, 1.1, () => [
    ...upperBody(0.36),
    ...pair((side) => rod([0.13 * side, -0.3, 0.08], [0.17 * side, 0.35, 0.25 + 0.15 * side], 0.14, SHADED)),
  ]),
  prone: shape(1.8, 20, 0.2, 0.4, () => [...lying(0), rod([0.08, 0.7, 0.25], [0.08, 1.5, 0.25], 0.04, DARK)]),
  sprawled: shape(1.8, 25, 0.2, 0.4, () => lying(1)),
  parachute: shape(8, 40, 4, 1.7, () => [
    ...canopy(),
    block([0, 0, 0], [0.4, 0.3, 1.5], SHADED, 1.4),
    head([0, 0, 1.65]),
  ]),
  car: shape(4.8, 28, 1, 1.6, () => [
    block([0, 0, 0.45], [2, 4.8, 0.75], OWN, 0.95),
    block([0, -0.5, 1.2], [1.85, 2.9, 0.55], GLASS, 0.86),
    block([0, -0.5, 1.75], [1.65, 2.55, 0.1]),
    ...wheels([-1.5, 1.5], 1.08, 0.45),
  ]),
  truck: shape(8, 34, 1.5, 2.4, () => [
    block([0, 0, 0.7], [2.3, 8, 0.9], SHADED),
    block([0, 2.6, 1.6], [2.2, 1.7, 0.8], GLASS, 0.9),
    block([0, 2.6, 2.4], [2.05, 1.6, 0.12]),
    block([0, -1.3, 1.5], [2.5, 5.4, 1.6], OWN, 0.93),
    ...wheels([-2.8, -1.5, 2.7], 1.25, 0.58),
  ]),
  apc: {
    ...shape(7, 34, 1.3, 2.7, () => [
      block([0, 0, 0.5], [2.3, 5.8, 0.7], SHADED, 1.2),
      block([0, 0, 1.2], [2.8, 7, 0.9], OWN, 0.74),
      ...wheels([-2.3, -0.9, 0.9, 2.3], 1.42, 0.56),
    ]),
    turret: [2.1, 0.6],
  },
  tank: {
    ...shape(7.5, 36, 1.2, 2.7, () => [
      ...pair((side) => block([1.35 * side, 0, 0], [0.65, 6, 0.95], DARK, 1.18)),
      block([0, 0, 0.85], [3.5, 7.3, 0.7], OWN, 0.86),
    ]),
    turret: [1.55, 1],
  },
  turret: shape(3, 0, 0, 0, () => [
    block([0, -0.2, 0], [2.6, 3.2, 0.85], PALE, 0.72),
    rod([0, 1, 0.45], [0, 5.6, 0.45], 0.16, DARK, 0.12, 6),
  ]),
  heli: shape(15, 54, 1.8, 2, () => [
    ball([0, 0.4, 1.65], [1.3, 3.8, 1.3], OWN, 8),
    ball([0, 2.5, 1.85], [0.95, 1.6, 0.85], GLASS),
    block([0, -0.3, 2.6], [1.3, 3.2, 0.7], SHADED, 0.7),
    rod([0, -2.4, 1.9], [0, -9, 2.3], 0.6, OWN, 0.2, 6),
    fin([0, -8.6, 2.2], [0, -9.6, 4.1], 1.6, PALE),
    ...pair((side) => [
      rod([1.2 * side, -1.8, 0.1], [1.2 * side, 2.6, 0.1], 0.1, DARK),
      fin([0, -7.2, 2.2], [1.5 * side, -7.3, 2.2], 1),
      block([0, 0, 3.45], [0.45, 14, 0.07], DARK).rotateZ((side * Math.PI) / 4),
    ]),
  ]),
  plane: shape(16, 58, 1.6, 2.4, () => [
    rod([0, -7, 1.6], [0, 3.5, 1.6], 0.75, OWN, 0.95, 8),
    rod([0, 3.5, 1.6], [0, 8.5, 1.45], 0.95, OWN, 0.08, 8),
    ball([0, 3.6, 2.3], [0.55, 1.8, 0.55], GLASS),
    fin([0, -5.2, 2.1], [0, -7, 5], 3.2, PALE),
    ...pair((side) => [
      fin([0, -0.2, 1.6], [7 * side, -2.4, 1.7], 5.4),
      fin([0, -5.6, 1.7], [3 * side, -6.9, 1.7], 2.6, PALE),
    ]),
  ]),
  sea: shape(7, 32, 0.6, 1.7, () => [
    block([0, -0.9, -0.3], [1.9, 4.2, 1], OWN, 1.25),
    block([0, 0, -0.3], [1.35, 1.35, 1], OWN, 1.25)
      .rotateZ(Math.PI / 4)
      .scale(1, 1.8, 1)
      .translate(0, 1.6, 0),
    block([0, -0.5, 0.7], [1.3, 1.6, 0.8], GLASS, 0.8),
  ]),
  static: {
    ...shape(2, 16, 0.6, 1.3, () =>
      [0, 2.1, 4.2].map((turn) => rod([0, 0, 0.8], [Math.sin(turn), Math.cos(turn), 0], 0.09)),
    ),
    turret: [0.75, 0.26],
  },
  other: shape(3, 14, 0.6, 1.6, () => [block([0, 0, 0], [1.8, 3, 1.2], OWN, 0.85)]),
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

/** A metre each way, with a low roof. */
export const house = () => [
  block([0, 0, 0], [1, 1, 0.88]),
  block([0, 0, 0.88], [1.04, 1.04, 0.12], [0.56, 0.36, 0.29, 0], 0.45),
];

/** A metre high and wide. */
export const tree = () => [
  painted(new CylinderGeometry(0, 0.5, 0.85, 5, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.55), OWN),
];
