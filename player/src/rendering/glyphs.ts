import { joinFacts } from '../messages/format';
import { t } from '../messages/t';
import type { Identity } from '../mission/Roster';
import type { Side } from '../recording/types';

// Every symbol as SVG path data around the origin, north up, so that the canvas and the panels draw the same shapes.

/** A unit's outline, about 8 in radius. Each side has its own, for those who cannot tell the colours apart. */
export const SIDE_SHAPES: Record<Side, string> = {
  WEST: 'M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0z',
  EAST: 'M0-9.5L9.5 0L0 9.5L-9.5 0z',
  GUER: 'M-6.8-6.8h13.6v13.6h-13.6z',
  CIV: 'M0-8.5L8.2-2.5L5.1 7H-5.1L-8.2-2.5z',
};

export const CROSS = 'M-4-4l8 8M4-4l-8 8';
export const TURRET = 'M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M0-2.5V-16';
export const LYING = 'M-3.5 0h7';

/** Strokes inside a unit's outline. Missions name roles freely, so the first pattern that fits decides. */
const ROLES: [RegExp, string][] = [
  [/medic|corpsman|doctor|surgeon|life ?saver|\bcls\b/i, 'M0-3.5v7M-3.5 0h7'],
  [/lead|command|officer|sergeant|\b(sl|tl|ftl|pl|co|xo)\b/i, 'M-3 0l3-2.8 3 2.8M-3 3.2l3-2.8 3 2.8'],
  [/\b(at|aa|lat|mat|hat)\b|anti.?(tank|air)|rpg|smaw|missile|launcher/i, 'M-3.2 2.5L0-3.5l3.2 6z'],
  [/machine.?gun|auto(matic)?.?rifle|\b(mg|lmg|mmg|hmg|ar|saw)\b/i, 'M-2.8-2.2v4.4M0-3.5v7M2.8-2.2v4.4'],
  [/marksman|sniper|sharpshoot|precision/i, 'M-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0M0 0h.1'],
  [/grenad/i, 'M-3.2 2q3.2-9 6.4 0'],
  [/radio|\brto\b|signal|observer|jtac/i, 'M-3.5 1.5l2.3-3.5 2.4 4 2.3-3.5'],
  [/engineer|sapper|explosive|demoli/i, 'M-3 2.5v-4.5h6v4.5M0-2v4'],
  [/pilot|driver|crew|gunner/i, 'M-1.6-2h3.2a2 2 0 0 1 0 4h-3.2a2 2 0 0 1 0-4z'],
];

const RIFLEMAN = 'M0-2.5v5';

export function roleGlyph(role: string): string {
  return ROLES.find(([pattern]) => pattern.test(role))?.[1] ?? RIFLEMAN;
}

/** A vehicle from above, about 12 in radius: a filled body, and strokes over it. */
export interface VehicleShape {
  name: string;
  body: string;
  detail: string;
  /** The same without its gun, which is then drawn where it points. */
  hull?: { body: string; detail: string };
}

const STATIC_WEAPON = { name: t('vehicle.staticWeapon'), body: 'M-1.3-10h2.6v8l6 8h-14.6l6-8z', detail: '' };

const VEHICLES = new Map<string, VehicleShape>(
  Object.entries({
    car: {
      name: t('vehicle.car'),
      body: 'M-5-5q0-4 3-4h4q3 0 3 4v12q0 2-2 2h-6q-2 0-2-2z',
      detail: 'M-3-2.5q3-1.5 6 0M-3 5.5h6',
    },
    truck: {
      name: t('vehicle.truck'),
      body: 'M-4.5-10l1.5-2h6l1.5 2v5h1.5v17h-12v-17h1.5z',
      detail: 'M-2.5-8.5h5M-4-4.5h8M-3.5 1h7M-3.5 6.5h7',
    },
    apc: {
      name: t('vehicle.armouredCarrier'),
      body: 'M-6.5-6l4-6h5l4 6v17h-13z',
      detail: 'M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M0-2.5v-5M-3.5 7.5h7',
      hull: { body: 'M-6.5-6l4-6h5l4 6v17h-13z', detail: 'M-3.5 7.5h7' },
    },
    tank: {
      name: t('vehicle.tank'),
      body: 'M-7.5-8h6v-7h3v7h6v19h-15z',
      detail: 'M-3.5 2a3.5 4 0 1 0 7 0a3.5 4 0 1 0-7 0M0-2v-11',
      hull: { body: 'M-7.5-7l2-3h11l2 3v17h-15z', detail: 'M-4.5 7.5h9' },
    },
    heli: {
      name: t('vehicle.helicopter'),
      body: 'M0-10q4 1 4 8q0 4-2.7 6v7h3v2.5h-8.6v-2.5h3v-7q-2.7-2-2.7-6q0-7 4-8z',
      detail: 'M-9-11l18 18M9-11l-18 18',
    },
    plane: {
      name: t('vehicle.plane'),
      body: 'M0-13q2 2 2 9l11 6v3l-11-2v5l4 3v2l-6-1l-6 1v-2l4-3v-5l-11 2v-3l11-6q0-7 2-9z',
      detail: '',
    },
    sea: { name: t('vehicle.boat'), body: 'M0-12q6 6 5.5 13l-1 9h-9l-1-9q-.5-7 5.5-13z', detail: 'M-2 0h4v5h-4z' },
    parachute: { name: t('vehicle.parachute'), body: 'M-9-1a9 8 0 0 1 18 0l-9 10z', detail: 'M-7-1h14M0-1v7' },
    static: STATIC_WEAPON,
    'static-weapon': STATIC_WEAPON,
    'static-mortar': { ...STATIC_WEAPON, name: t('vehicle.mortar'), detail: 'M0 2.5h.1' },
  }),
);

const OTHER_VEHICLE = { name: t('vehicle.other'), body: 'M-5.5-5L0-9l5.5 4v13h-11z', detail: '' };

export function vehicleShape(vehicleClass: string): VehicleShape {
  return VEHICLES.get(vehicleClass) ?? OTHER_VEHICLE;
}

/** An entity's role and squad, on one line. */
export function postOf(identity: Identity): string {
  const { unit, group, nobody } = identity;
  return joinFacts(roleName(identity), unit !== group && unit, group, nobody && t(`verdict.nobody.${nobody}`));
}

function roleName({ kind, role }: Identity): string {
  return kind === 'vehicle' ? vehicleShape(role).name : role;
}

/** NATO's frames for land units, with how far each reaches up, and the box whose corners touch it. */
export const NATO_FRAMES: Record<Side, { path: string; top: number; box: [number, number] }> = {
  WEST: { path: 'M-13-9h26v18h-26z', top: 9, box: [13, 9] },
  EAST: { path: 'M0-13L13 0L0 13L-13 0z', top: 13, box: [6.5, 6.5] },
  GUER: { path: 'M-10-10h20v20h-20z', top: 10, box: [10, 10] },
  CIV: { path: 'M-6-6a6 6 0 0 1 12 0a6 6 0 0 1 0 12a6 6 0 0 1-12 0a6 6 0 0 1 0-12z', top: 12, box: [6, 6] },
};

export function infantryGlyph(side: Side): string {
  const [x, y] = NATO_FRAMES[side].box;
  return `M${-x} ${-y}L${x} ${y}M${x} ${-y}L${-x} ${y}`;
}

export const OBJECTIVE = 'M-4 8V-8h11l-3 4 3 4h-11';
export const HEADQUARTERS = 'M0-9l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6-4.4-4.2 6-.8z';
export const MINE = 'M-3.5 1a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M-2.5-1.5l-2.5-3M2.5-1.5l2.5-3M0 1h.1';
export const FIRST_AID = 'M-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z';
