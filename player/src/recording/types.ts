// The package's JSON, as docs/reference/package-format.md specifies it. Lengths are centimetres.

export type Position = [east: number, north: number, up: number];

export const SIDES = ['WEST', 'EAST', 'GUER', 'CIV'] as const;
export type Side = (typeof SIDES)[number];

export const SERIES = ['tracks', 'shots', 'events', 'markers', 'telemetry', 'chat'] as const;
export type SeriesName = (typeof SERIES)[number];

export interface Block {
  entry: string;
  firstFrame: number;
  lastFrame: number;
  firstMs: number;
  lastMs: number;
  count: number;
}

export interface Span {
  fromMs: number;
  toMs: number;
}

/** A message of the catalogue. The first release stored only its text. */
export interface Warning {
  id?: string;
  arguments?: Record<string, string>;
  text?: string;
  count: number;
}

export interface Remarks {
  endReason: string;
  warnings: Warning[];
  gaps: Span[];
  pauses: Span[];
}

export interface DeclaredFaction {
  key: string;
  name?: string;
  colour?: string;
  side?: Side;
}

export interface Mission {
  title: string;
  author: string;
  world: string;
  /** The id of its survey, if the game named one. */
  terrain?: string;
  game: string;
  tag: string;
  server: string;
  frameSeconds: number;
  startedAt: string;
  /** Whether `startedAt` is only a file's date, whose time of day says nothing of the mission. */
  dateOnly?: boolean;
  factions: DeclaredFaction[];
}

/** What an admin has said of a recording. */
export interface Corrections {
  /** The stretch that counts. */
  trim?: Span;
  /** By a faction's key. */
  sideNames?: Record<string, string>;
  /** A faction's key, or empty if nobody won. It goes before the game's word. */
  winner?: string;
}

export interface Manifest {
  id: string;
  part: number;
  mission: Mission;
  winner: string;
  /** Whether the library that it came from hid each person's kill count. */
  hideKills?: boolean;
  corrections?: Corrections;
  /** Where it ends, if that is not at the last tick. */
  endMs?: number;
  remarks: Remarks;
  blocks: Record<SeriesName, Block[]>;
}

export interface Name {
  name?: string;
  person?: number;
}

export interface Profile {
  frame: number;
  name?: number;
  player?: boolean;
  faction?: string;
  group?: string;
  role?: string;
  leader?: boolean;
}

export interface Entity {
  id: number;
  kind: 'unit' | 'vehicle';
  firstFrame: number;
  lastFrame: number;
  profiles: Profile[];
}

export interface Timed {
  frame: number;
  ms: number;
}

export type HitOrKill = Timed & {
  type: 'killed' | 'hit';
  magazine?: string;
  /** The vehicle whose weapon it was. */
  mount?: string;
  victim: number;
  attacker?: number;
  weapon?: string;
  distance?: number;
  /** Where a hit landed. */
  part?: string;
};

export interface ObjectiveEvent extends Timed {
  type: 'objective';
  capturer?: string;
  id?: string;
  kind?: string;
  name?: string;
  /** Who attacks it, if it is contested. Otherwise who has it. */
  faction?: string;
  contested?: boolean;
  holder?: string;
  /** With either, nothing was captured. */
  held?: boolean;
  removed?: boolean;
  position?: Position;
  radius?: number;
  headquarters?: boolean;
}

export type MissionEvent =
  | HitOrKill
  | ObjectiveEvent
  | (Timed &
      (
        | { type: 'explosion'; position: Position; attacker?: number; weapon?: string; radius?: number }
        | { type: 'connected' | 'disconnected'; name?: number }
        | { type: 'treated'; patient: number; medic?: number; kind?: string; item?: string }
        | {
            type: 'task';
            id: string;
            state: string;
            title?: string;
            text?: string;
            factions?: string[];
            position?: Position;
          }
        | { type: 'counter'; name: string; value: number; faction?: string }
        | { type: 'gameMaster'; name?: number; action: string; target?: number; text?: string; position?: Position }
        | { type: 'outcome'; winner?: string; message?: string; reason?: string }
        | { type: 'relation'; faction: string; other: string; allied: boolean }
        | { type: 'phase'; name: string }
        | { type: 'note'; text?: string }
        | { type: 'other'; name?: string; values?: unknown[] }
        | { type: 'chat'; name?: number; channel?: string; text?: string }
      ));

export interface Marker {
  id: string;
  position: Position;
  shape?: 'icon' | 'rectangle' | 'ellipse' | 'line';
  icon?: string;
  text?: string;
  colour?: string;
  brush?: string;
  points?: Position[];
  bearing?: number;
  width?: number;
  height?: number;
  alpha?: number;
  faction?: string;
  author?: number;
  symbol?: MilitarySymbol;
}

export interface MilitarySymbol {
  identity?: string;
  dimension?: string;
  types?: string[];
}

export interface ProjectileEvent extends Timed {
  type: 'projectile';
  id: string;
  kind?: string;
  owner?: number;
  colour?: string;
  path: [msBefore: number, ...Position][];
  state: string;
}

export type MarkerChange = Timed &
  (
    | ({ type: 'marker' } & Marker)
    | { type: 'markerMoved'; id: string; position: Position; bearing?: number }
    | { type: 'markerRemoved'; id: string }
  );

export type Telemetry = Timed & ({ type: 'clock'; date: string; multiplier?: number } | { type: 'fps'; fps: number });

export interface Shot extends Timed {
  shooter: number;
  weapon: string;
  origin?: Position;
  target?: Position;
}
