import type { MilitarySymbol, Side } from '../recording/types';
import { FIRST_AID, infantryGlyph, MINE, NATO_FRAMES } from './glyphs';

// Markers are hollow, so that a reported enemy is never taken for a real one.

/** How a marker's icon is drawn: strokes around the origin, north up. */
export interface MarkerSymbol {
  path: string;
  dashedPath?: string;
  scale?: number;
  /** Whether it turns with the marker's bearing. The rest stay upright, where they are easiest to read. */
  turns?: boolean;
  /** Whether it says little by itself, and so is the first to fade. */
  minor?: boolean;
  /** Whose colour it has, if the marker has none. */
  side?: Side;
  /** Written inside it. */
  letter?: string;
  /** Its label, if the marker has none. */
  caption?: string;
}

function ring(radius: number, y = 0): string {
  return `M${-radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const upright = (path: string): MarkerSymbol => ({ path });
const turning = (path: string): MarkerSymbol => ({ path, turns: true });
const minor = (path: string): MarkerSymbol => ({ path, minor: true });

export const MARKER_SYMBOLS = {
  none: upright(''),
  other: minor(ring(2.8)),
  dot: minor(ring(0.8)),
  circle: upright(ring(6)),
  box: turning('M-5-5h10v10h-10z'),
  triangle: turning('M0-6l5 10h-10z'),
  cross: upright('M-5-5l10 10M5-5l-10 10'),
  line: turning('M0-9v4M0-2v4M0 5v4'),
  arrow: turning('M0 9V-9M-5-4l5-5 5 5'),
  attack: turning('M-2.5 9V-2H-6L0-9L6-2H2.5V9'),
  ambush: turning('M-3 0H9M5-4l4 4-4 4M-7-7q8 7 0 14'),
  defend: upright('M0-7l6 2v5q0 5-6 8q-6-3-6-8v-5z'),
  destroy: upright(`${ring(4.5)}M-7-7l14 14M7-7l-14 14`),
  objective: upright(`${ring(6)}M0-9v5M0 4v5M-9 0h5M4 0h5`),
  flag: upright('M-3 7V-7l9 3.5-9 3.5'),
  nation: upright('M-7 8V-7q3.5-2 7 0t7 0v9q-3.5 2-7 0t-7 0'),
  warning: upright('M0-7l8 13h-16zM0-2v3M0 3.5h.1'),
  question: upright('M-3.5-3.5a3.5 3.5 0 1 1 5 3q-1.5 1-1.5 3M0 6.5h.1'),
  start: turning('M-3.5-3a5.5 5.5 0 1 0 7 0M0 1V-9M-3-6l3-3 3 3'),
  end: turning('M-3.5-3a5.5 5.5 0 1 0 7 0M0-9V2M-3-1l3 3 3-3'),
  pickUp: upright('M0 3V-7M-4-3l4-4 4 4M-6 7h12'),
  drop: upright('M0-7V3M-4-1l4 4 4-4M-6 7h12'),
  join: turning('M-9 0h7M-5-3l3 3-3 3M9 0H2M5-3L2 0l3 3'),
  waypoint: upright(`${ring(5.5)}M0 0h.1`),
  interest: upright('M0 7l-4.2-7a5 5 0 1 1 8.4 0z'),
  lookout: upright('M-8 0q8-9 16 0q-8 9-16 0zM0 0h.1'),
  respawn: upright('M5.6-2.5a6 6 0 1 0 0 5M6-7v4.5h-4.5'),
  grave: upright('M-4.5 6v-8a4.5 4.5 0 0 1 9 0v8zM-7 6h14'),
  mine: upright(MINE),
  minefield: upright('M-9-4h18v8h-18zM-5 0h.1M0 0h.1M5 0h.1'),
  smoke: minor('M-4 4a3 3 0 0 1 0-6a4 4 0 0 1 8 0a3 3 0 0 1 0 6z'),
  projectile: upright(ring(1.5)),
  medical: upright(FIRST_AID),
  supplies: upright('M-6-4h12v9h-12zM-6-1h12M0-1v2'),
  repair: upright('M-7-3a3 3 0 0 1 0 6M7-3a3 3 0 0 0 0 6M-4 0h8'),
  fuel: upright('M0-7q5 6 5 9a5 5 0 0 1-10 0q0-3 5-9z'),
  vehicle: upright('M-7 3v-3l3-4h7l4 4v3zM-4 5h.1M4 5h.1'),
  helicopter: upright(`${ring(7)}M-2.5-3.5v7M2.5-3.5v7M-2.5 0h5`),
  plane: turning('M0-8V7M-7 2l7-5 7 5M-3 7h6'),
  boat: upright('M0-6V7M-3-3h6M-6 2q1 5 6 5t6-5'),
  bunker: upright('M-7 4v-8h3v3h2.5v-3h3v3h2.5v-3h3v8z'),
  church: minor(`${ring(3, 3)}M0 0v-7M-2.5-4.5h5`),
  mast: minor('M-3 6l3-9 3 9M-4-7q-2 3 0 6M4-7q2 3 0 6'),
  tower: minor('M-3 6l1-7h4l1 7M-3.5-5h7v4h-7z'),
  power: minor('M2-7l-6 8h4l-2 6 6-8h-4z'),
  building: minor('M-4 5v-6l4-4 4 4v6z'),
  ruin: minor('M-4 5v-9l3 3 1 3 4 1v2z'),
  tree: minor(`${ring(3.5, -2)}M0 1.5V6`),
  rock: minor('M-4 3l1.5-4.5 3-1.5 3.5 6z'),
} satisfies Record<string, MarkerSymbol>;

/**
 * Arma 3's marker types, Reforger's icons, and the words that mods use in theirs. A word of the name must match whole,
 * so that `mil_flag`, `hd_flag` and `flag-2` are alike and `legend` is no end. The first that fits decides.
 */
const WORDS: [keyof typeof MARKER_SYMBOLS, string][] = [
  ['none', 'empty|zone trigger'],
  ['respawn', 'respawn'],
  ['church', 'church|chapel|mosque|loc cross'],
  ['minefield', 'mine ?field'],
  ['mine', 'mines?|ied'],
  ['smoke', 'smoke'],
  ['dot', 'dot'],
  ['ambush', 'ambush'],
  ['attack', 'attack|assault|mil arrow 2'],
  ['arrow', 'arrow|follow'],
  ['defend', 'defend|defen[cs]e(?: line)?|retain|contain|strong point|safety'],
  ['destroy', 'destroy|arty|cas'],
  ['objective', 'objective|target|task'],
  ['flag', 'flag|hq'],
  ['warning', 'warning|danger(?:ous)?|exclamation|help'],
  ['question', 'unknown|question'],
  ['start', 'start|entry'],
  ['end', 'end'],
  ['pickUp', 'pick ?up'],
  ['drop', 'drop'],
  ['join', 'join|meet'],
  ['waypoint', 'waypoint|move|select'],
  ['lookout', 'observation|recon(?:naissance)?|search'],
  ['interest', 'interest|special|mil marker'],
  ['grave', 'kia'],
  ['medical', 'hospital|heal|medic(?:al)?'],
  ['supplies', 'rearm|ammo|supply|container|loc box'],
  ['repair', 'repair'],
  ['fuel', 'refuel|fuel(?:station)?'],
  ['helicopter', 'heli(?:pad|copter)?|lz|c air'],
  ['plane', 'plane'],
  ['boat', 'boat|ship|quay|sdv'],
  ['vehicle', 'car|truck|bus'],
  ['bunker', 'bunker|fortress|fortification'],
  ['mast', 'transmitter|radio'],
  ['tower', 'tower|lighthouse|stack'],
  ['power', 'power'],
  ['ruin', 'ruin'],
  ['building', 'tourism|house|cultural'],
  ['tree', 'tree|bush'],
  ['rock', 'rock|hill'],
  ['line', 'line'],
  ['triangle', 'triangle'],
  ['box', 'box|square'],
  ['circle', 'circle'],
  ['cross', 'cross'],
];
const PATTERNS = WORDS.map(([name, words]) => [new RegExp(`\\b(?:${words})\\b`), MARKER_SYMBOLS[name]] as const);

const NATO_SCALE = 0.75;
const NATO_SIDES: Record<string, Side> = { b: 'WEST', o: 'EAST', n: 'GUER' };

export function iconSymbol(icon: string): MarkerSymbol {
  if (icon.startsWith('magIcons/')) {
    return MARKER_SYMBOLS[/smoke/i.test(icon) ? 'smoke' : /mine/i.test(icon) ? 'mine' : 'projectile'];
  }
  const [, prefix, branch] = /^([bon])_(.+)$/.exec(icon.toLowerCase()) ?? [];
  if (prefix) {
    const side = NATO_SIDES[prefix];
    return { path: NATO_FRAMES[side].path + branchGlyph(branch, side), scale: NATO_SCALE, side };
  }
  const [, nation] = /^flag_([a-z]+)$/i.exec(icon) ?? [];
  if (nation) return { ...MARKER_SYMBOLS.nation, caption: nation };
  const [, letter] = /^loc_letter([a-z])$/i.exec(icon) ?? [];
  if (letter) return { path: ring(8), letter: letter.toUpperCase() };
  const words = icon
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  return PATTERNS.find(([pattern]) => pattern.test(words))?.[1] ?? MARKER_SYMBOLS.other;
}

/** The strokes inside a NATO frame, by the names that Arma's markers and the feed use for the branches. */
function branchGlyph(branch: string, side: Side): string {
  const { top, box } = NATO_FRAMES[side];
  const [x, y] = box;
  const infantry = infantryGlyph(side);
  const armour = 'M-3-3.2h6a3.2 3.2 0 0 1 0 6.4h-6a3.2 3.2 0 0 1 0-6.4z';
  const glyphs: [string[], string][] = [
    [['inf', 'infantry'], infantry],
    [['motor_inf'], `${infantry}M0 ${-top}V${top}`],
    [['mech_inf'], infantry + armour],
    [['armor'], armour],
    [['recon'], `M${x} ${-y}L${-x} ${y}`],
    [['air', 'rotaryWing'], 'M-6-3v6l12-6v6z'],
    [['plane', 'fixedWing'], 'M0 0c-9-8-9 8 0 0s9 8 0 0'],
    [['uav'], 'M-6-3l6 5 6-5'],
    [['naval'], 'M0-5V5M-2.5-2.5h5M-5 1q1 4 5 4t5-4'],
    [['art', 'artillery'], `${ring(1.5)}M0 0h.1`],
    [['mortar'], `${ring(1.8, 4)}M0 2V-6M-3-3l3-3 3 3`],
    [['ordnance'], `${ring(3, 1.5)}M0-1.5V-6M-2-1l-2.5-3.5M2-1l2.5-3.5`],
    [['med', 'medical'], 'M0-6v12M-6 0h12'],
    [['hq'], `M${-x} ${-y / 2}H${x}`],
    [['motorized'], `M0 ${-top}V${top}`],
    [['antiArmor'], `M${-x} ${y}L0 ${-top}L${x} ${y}`],
    [['antiair', 'antiAir'], `M${-x} ${y}Q0 ${-y / 2} ${x} ${y}`],
    [['support', 'supply'], `M${-x} ${y / 2}H${x}`],
    [['service'], `${ring(4.5)}M-4.5 0h9M0-4.5v9`],
    [['maint', 'maintenance'], MARKER_SYMBOLS.repair.path],
    [['installation'], `M-4 ${-top - 1.5}h8`],
    [['signal'], `M${-x} ${-y}L0 3V-3L${x} ${y}`],
    [['sniper'], 'M-5-4h3M2-4h3M0-2v7'],
    [['machineGun'], 'M0 5V-6M-3-3l3-3 3 3M-3 5h6'],
    [['headquarters'], side === 'EAST' || side === 'CIV' ? `M${-top} 0v15` : `M${-x} ${y}v6`],
  ];
  return glyphs.find(([names]) => names.includes(branch))?.[1] ?? '';
}

/** Anything else gets the frame of the unknown. */
const SYMBOL_FRAMES: [RegExp, Side][] = [
  [/friend/i, 'WEST'],
  [/hostile|suspect/, 'EAST'],
  [/neutral|civilian/i, 'GUER'],
];

/** Frames that are open at the bottom, for what flies. */
const AIR_FRAMES: Record<Side, string> = {
  WEST: 'M-10 9c0-26 20-26 20 0',
  EAST: 'M-10 9V-4L0-13L10-4V9',
  GUER: 'M-10 9V-10H10V9',
  CIV: 'M-6 7a6 6 0 0 1 0-12a6 6 0 0 1 12 0a6 6 0 0 1 0 12',
};

/** Its frame is dashed if the identity is only assumed. */
export function militarySymbol({ identity = '', dimension, types = [] }: MilitarySymbol): MarkerSymbol {
  const side = SYMBOL_FRAMES.find(([pattern]) => pattern.test(identity))?.[1] ?? 'CIV';
  const isRound = side === 'WEST' && ['sea', 'subsurface', 'equipment'].includes(dimension ?? '');
  const frame = dimension === 'air' ? AIR_FRAMES[side] : isRound ? ring(11) : NATO_FRAMES[side].path;
  const roof = dimension === 'installation' ? branchGlyph(dimension, side) : '';
  const inside = roof + types.map((type) => branchGlyph(type, isRound || dimension === 'air' ? 'CIV' : side)).join('');
  return /assumed|suspect/.test(identity)
    ? { path: inside, dashedPath: frame, scale: NATO_SCALE }
    : { path: frame + inside, scale: NATO_SCALE };
}
