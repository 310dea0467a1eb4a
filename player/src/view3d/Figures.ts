import { Euler, Group, Matrix4, Vector3 } from 'three';
import { clamp } from '../mission/clamp';
import { getOrCreate } from '../mission/getOrCreate';
import { type Actor, isAirborneKind } from '../mission/scene';
import { channelsOf, type Palette } from '../rendering/palette';
import { RADIANS } from '../rendering/Surface';
import { Copies, solidMaterial } from './Copies';
import type { Land } from './Land';
import type { Light } from './light';
import { SHAPES, type Shape, type ShapeName } from './shapes';

/** Higher than this, someone without a vehicle is falling. Lower, they may be on a roof. */
const HIGHEST_ROOF_METRES = 40;
const WRECK = [44, 44, 46];
const UNCLAIMED = [150, 152, 148];

/** How one actor stands in a frame. */
export interface Body {
  actor: Actor;
  name: ShapeName;
  /** Of its feet, above the sea and above the ground. */
  height: number;
  clearance: number;
  /** Times its real size. */
  scale: number;
  /** Where its middle is on screen, and half of its size there. */
  x: number;
  y: number;
  radius: number;
  opacity: number;
}

export function shapeOf({ identity, life, stance, climb }: Actor, clearance: number): ShapeName {
  const { kind, role } = identity;
  if (kind === 'vehicle') {
    if (role.startsWith('static')) return 'static';
    return (
      (['car', 'truck', 'apc', 'tank', 'heli', 'plane', 'sea', 'parachute'] as const).find((name) => name === role) ??
      'other'
    );
  }
  const falls = stance === 'falling' || clearance > HIGHEST_ROOF_METRES || (clearance > 2 && climb < -5);
  if (falls || life !== 'alive' || stance === 'swimming') return 'sprawled';
  return stance === 'prone' || stance === 'crouching' ? stance : 'standing';
}

/** The forces, as solid shapes. Whatever a hill, a wall or a tree hides shows through faintly. */
export class Figures {
  readonly group = new Group();
  readonly hidden;
  private readonly plain;
  private readonly copies = new Map<ShapeName, Copies>();
  private readonly colours = new Map<string, number[]>();
  private readonly placing = new Matrix4();
  private readonly angles = new Euler(0, 0, 0, 'ZXY');
  private readonly vector = new Vector3();

  constructor(light: Light) {
    this.plain = solidMaterial(light, 'forces');
    this.hidden = solidMaterial(light, 'hiddenForces');
  }

  show(bodies: Iterable<Body>, land: Land, palette: Palette, turrets: boolean): void {
    const { placing, vector } = this;
    for (const body of bodies) {
      const { actor, name, height, scale, opacity } = body;
      if (opacity === 0) continue;
      const colour = this.colourOf(actor, palette);
      const [pitch, roll] = attitudeOf(body, land);
      this.turn(actor.bearing, pitch, roll, scale).setPosition(actor.east, actor.north, height);
      this.copiesOf(name).add(placing, colour, opacity);

      const aim = turrets ? actor.turret : undefined;
      const { turret = aim !== undefined && name === 'car' ? [1.85, 0.3] : undefined }: Shape = SHAPES[name];
      if (!turret) continue;
      const { x, y, z } = vector.set(0, 0, turret[0]).applyMatrix4(placing);
      if (aim === undefined) this.turn(actor.bearing, pitch, roll, scale * turret[1]);
      else this.turn(aim, actor.gunElevation ?? 0, 0, scale * turret[1]);
      this.copiesOf('turret').add(placing.setPosition(x, y, z), colour, opacity);
    }
    for (const copies of this.copies.values()) copies.commit();
  }

  private turn(bearing: number, pitch: number, roll: number, scale: number): Matrix4 {
    this.angles.set(pitch * RADIANS, roll * RADIANS, -bearing * RADIANS);
    return this.placing.makeRotationFromEuler(this.angles).scale(this.vector.setScalar(scale));
  }

  private colourOf({ faction, life }: Actor, palette: Palette): number[] {
    const own = faction.key
      ? getOrCreate(this.colours, faction.colour, () => channelsOf(palette.legible(faction.colour)))
      : UNCLAIMED;
    return life === 'dead' ? own.map((channel, at) => 0.25 * channel + 0.75 * WRECK[at]) : own;
  }

  private copiesOf(name: ShapeName): Copies {
    return getOrCreate(this.copies, name, () => {
      const copies = new Copies(SHAPES[name].parts(), [
        [this.hidden, 2],
        [this.plain, 3],
      ]);
      this.group.add(copies.group);
      return copies;
    });
  }
}

/** Pitch and roll as they were recorded. Otherwise an aeroplane points along its path, and what is on land lies along it. */
function attitudeOf({ actor, name, clearance }: Body, land: Land): [number, number] {
  if (actor.pitch !== undefined && actor.identity.kind === 'vehicle') return [actor.pitch, actor.roll ?? 0];
  if (name === 'plane' && clearance > 0) return [Math.atan2(actor.climb, Math.max(30, actor.speed)) / RADIANS, 0];
  // Lying flat, someone in freefall would be a mere line from the side.
  if (name === 'sprawled' && clearance > HIGHEST_ROOF_METRES) return [50, 25];
  if (clearance > 0 || name === 'standing' || name === 'crouching' || name === 'parachute') return [0, 0];
  if (isAirborneKind(actor) && actor.speed > 10) return [0, 0];
  const slope = (bearing: number) => {
    const [east, north] = [Math.sin(bearing * RADIANS), Math.cos(bearing * RADIANS)];
    const at = (metres: number) =>
      land.surfaceAt({ east: actor.east + east * metres, north: actor.north + north * metres });
    return clamp(Math.atan2(at(2) - at(-2), 4) / RADIANS, -35, 35);
  };
  return [slope(actor.bearing), slope(actor.bearing - 90)];
}
