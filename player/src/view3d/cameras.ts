import { clamp } from '../mission/clamp';
import type { Place } from '../mission/grid';
import type { Display } from '../rendering/display';
import type { Camera } from '../rendering/framing';
import { RADIANS } from '../rendering/Surface';

export const CAMERAS = ['orbit', 'chase', 'eyes', 'free', 'incident'] as const;
export type CameraName = (typeof CAMERAS)[number];

/** In metres, with the height above the sea. */
export interface Point extends Place {
  height: number;
}

/** In degrees: from north, and below the horizon. Behind someone and through their eyes, the heading counts from theirs. */
export interface Angle {
  heading: number;
  tilt: number;
  /** Of a camera in free flight, above the sea. */
  height?: number;
}

/** Someone whom a camera is on. */
export interface Mark extends Point {
  bearing: number;
  /** Their eyes above their feet. */
  eyes: number;
}

export interface Setup {
  name: CameraName;
  view: Camera;
  angle?: Angle;
  /** The picture's, in pixels. */
  size: [number, number];
  /** How far above the ground an orbit's middle is. */
  lift: number;
  subject?: Mark;
  /** The attacker and the victim. */
  parties?: Point[];
}

export interface Pose extends Angle {
  eye: Point;
  /** What is in the middle of the picture. */
  focus: Point;
  distance: number;
}

/** From top to bottom. */
export const FIELD_OF_VIEW = 50;
const HALF_FIELD = Math.tan((FIELD_OF_VIEW / 2) * RADIANS);
/** The horizon just shows. */
const USUAL_TILT = { orbit: 19, free: 19, chase: 12, incident: 16, eyes: 0 };
/** From afar it looks down more, so that a whole battle does not lie in one line. */
const STEEPENS_FROM_METRES = 1200;
const DEGREES_A_DOUBLING = 11;
const STEEPEST = 89;
const CLEARANCE_METRES = 1.5;
const CLEARANCE_SAMPLES = 24;
/** How far an incident's camera is turned from the line of fire. */
const OVER_THE_SHOULDER = 38;
const EYES_REACH_METRES = 150;

/** The pixels that a metre covers, seen from a metre away. */
export function focalLength(heightInPixels: number): number {
  return heightInPixels / 2 / HALF_FIELD;
}

export function parseAngle(key = ''): Angle | undefined {
  const [heading, tilt, height] = key.split('_').map(Number);
  if (![heading, tilt, height ?? 0].every((value) => Math.abs(value) < 1e6)) return undefined;
  return { heading, tilt: clamp(tilt, -STEEPEST, STEEPEST), height };
}

export function angleKey({ heading, tilt, height }: Angle): string {
  const parts = [((heading % 360) + 360) % 360, tilt, ...(height === undefined ? [] : [height])];
  return parts.map((part) => Number(part.toFixed(1))).join('_');
}

/** The camera that is asked for or, if it has nobody to show, the orbit. An open incident brings its own. */
export function cameraNamed({ camera, incident }: Display, hasSubject: boolean): CameraName {
  const name = CAMERAS.find((each) => each === camera) ?? 'incident';
  const isIdle = name === 'incident' ? !incident : (name === 'chase' || name === 'eyes') && !hasSubject;
  return isIdle ? 'orbit' : name;
}

/** The point so many metres along a line of sight. */
export function ahead(from: Point, { heading, tilt }: Angle, metres: number): Point {
  const level = Math.cos(tilt * RADIANS) * metres;
  return {
    east: from.east + Math.sin(heading * RADIANS) * level,
    north: from.north + Math.cos(heading * RADIANS) * level,
    height: from.height - Math.sin(tilt * RADIANS) * metres,
  };
}

/** Where a camera stands and looks. It is never under the ground. */
export function poseOf(setup: Setup, groundAt: (place: Place) => number): Pose {
  const { name, view, size, subject, parties = [] } = setup;
  const distance = view.metresPerPixel * focalLength(size[1]);
  const steeper = name === 'orbit' ? clamp(Math.log2(distance / STEEPENS_FROM_METRES), 0, 2) * DEGREES_A_DOUBLING : 0;
  const angle = setup.angle ?? { heading: 0, tilt: USUAL_TILT[name] + steeper };
  const turned = { heading: angle.heading + (subject?.bearing ?? 0), tilt: angle.tilt };
  const head = subject && { ...subject, height: subject.height + subject.eyes };

  if (head && name === 'eyes')
    return { ...turned, eye: head, focus: ahead(head, turned, EYES_REACH_METRES), distance: EYES_REACH_METRES };
  if (head && name !== 'free' && name !== 'incident')
    return orbit(head, name === 'chase' ? turned : angle, distance, groundAt);
  if (name === 'incident' && parties.length > 0) return holding(parties, setup, groundAt);

  const focus = { east: view.east, north: view.north, height: groundAt(view) + setup.lift };
  if (name !== 'free' || angle.height === undefined) return orbit(focus, angle, distance, groundAt);
  const eye = ahead(focus, angle, -distance);
  eye.height = Math.max(angle.height, groundAt(eye) + CLEARANCE_METRES);
  return { heading: angle.heading, tilt: angle.tilt, eye, focus: ahead(eye, angle, distance), distance };
}

/** It rises until no ground hides any of `seen`. */
function orbit(focus: Point, angle: Angle, distance: number, groundAt: (place: Place) => number, seen = [focus]): Pose {
  const eye = ahead(focus, angle, -distance);
  for (const { east, north, height } of seen) {
    // The ground at someone's feet is left out, or each bump would throw the camera up.
    for (let sample = CLEARANCE_SAMPLES / 4; sample <= CLEARANCE_SAMPLES; sample++) {
      const share = sample / CLEARANCE_SAMPLES;
      const ground = groundAt({ east: east + (eye.east - east) * share, north: north + (eye.north - north) * share });
      eye.height = Math.max(eye.height, height + (ground - height) / share + CLEARANCE_METRES);
    }
  }
  const level = Math.hypot(eye.east - focus.east, eye.north - focus.north);
  const rise = eye.height - focus.height;
  const tilt = Math.atan2(rise, level) / RADIANS;
  return { heading: angle.heading, tilt, eye, focus, distance: Math.hypot(level, rise) };
}

/** From behind the first of them and to one side, just far enough back to hold them all. */
function holding(parties: Point[], { angle: chosen, size }: Setup, groundAt: (place: Place) => number): Pose {
  const [from, to] = [parties[0], parties[parties.length - 1]];
  const [east, north, rise] = [to.east - from.east, to.north - from.north, to.height - from.height];
  const angle = chosen ?? { heading: Math.atan2(east, north) / RADIANS + OVER_THE_SHOULDER, tilt: USUAL_TILT.incident };
  const focus = { east: from.east + east / 2, north: from.north + north / 2, height: from.height + rise / 2 };
  const along = (direction: Angle) => {
    const axis = ahead({ east: 0, north: 0, height: 0 }, direction, 0.5);
    return Math.abs(axis.east * east + axis.north * north + axis.height * rise);
  };
  const backFor = ({ heading, tilt }: Angle) => {
    const aside = (along({ heading: heading + 90, tilt: 0 }) * size[1]) / size[0];
    return along({ heading, tilt }) + (1.5 * Math.max(aside, along({ heading, tilt: tilt - 90 }))) / HALF_FIELD + 10;
  };
  // A ridge may raise it, and from above they need more room.
  const raised = orbit(focus, angle, backFor(angle), groundAt, parties);
  return orbit(focus, raised, backFor(raised), groundAt, parties);
}
