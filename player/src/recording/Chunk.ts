export const LIVES = ['dead', 'alive', 'unconscious'] as const;
export type Life = (typeof LIVES)[number];

export const SEATS = ['unknown', 'driver', 'gunner', 'commander', 'passenger'] as const;

export const STANCES = ['unknown', 'standing', 'crouching', 'prone', 'swimming', 'falling'] as const;
export type Stance = (typeof STANCES)[number];

/** Each row's form, which says what is known, and its four angles: pitch, roll, turret bearing and elevation. */
export interface Poses {
  forms: Uint8Array;
  angles: Int16Array;
}

export const ANGLES = 4;

export interface Seat {
  id: number;
  seat: (typeof SEATS)[number];
}

/** One entity's rows over consecutive ticks. */
export interface Track {
  id: number;
  firstTick: number;
  lastTick: number;
  /** Added to a tick, gives that tick's row. */
  rowOffset: number;
  /** The same entity's track before this one in the chunk, where it was absent in between. */
  earlier?: Track;
}

const MOUNTED = 4;

const HAS_ATTITUDE = 1;
const HAS_TURRET = 2;

/** Everyone's rows over a span of time, in flat arrays so that a chunk costs the collector almost nothing. */
export class Chunk {
  readonly east: Int32Array;
  readonly north: Int32Array;
  readonly up: Int32Array;
  readonly bearing: Uint16Array;
  readonly status: Uint8Array;
  /** Each row's index into `crews`. */
  readonly crewIndex: Uint32Array;
  readonly crews: Seat[][] = [[]];
  /** Missing where the chunk knows none. */
  poses?: Poses;
  private readonly tracksById = new Map<number, Track>();

  constructor(
    readonly frames: number[],
    readonly times: number[],
    readonly tracks: Track[],
    rows: number,
  ) {
    this.east = new Int32Array(rows);
    this.north = new Int32Array(rows);
    this.up = new Int32Array(rows);
    this.bearing = new Uint16Array(rows);
    this.status = new Uint8Array(rows);
    this.crewIndex = new Uint32Array(rows);
    for (const track of tracks) {
      track.earlier = this.tracksById.get(track.id);
      this.tracksById.set(track.id, track);
    }
  }

  /** An entity's row at a tick, or -1 if it is absent. */
  rowOf(id: number, tick: number): number {
    for (let track = this.tracksById.get(id); track; track = track.earlier) {
      if (tick >= track.firstTick && tick <= track.lastTick) return track.rowOffset + tick;
    }
    return -1;
  }

  /** Games give the origin for something whose place they do not know. */
  isPlaced(row: number): boolean {
    return this.east[row] !== 0 || this.north[row] !== 0 || this.up[row] !== 0;
  }

  life(row: number): Life {
    return LIVES[this.status[row] & 3] ?? 'alive';
  }

  mounted(row: number): boolean {
    return (this.status[row] & MOUNTED) !== 0;
  }

  stance(row: number): Stance {
    return STANCES[(this.poses?.forms[row] ?? 0) >> 2] ?? 'unknown';
  }

  /** In degrees, positive with the nose up and the right side down. */
  attitude(row: number): { pitch: number; roll: number } | undefined {
    if (!this.poses || !(this.poses.forms[row] & HAS_ATTITUDE)) return undefined;
    return { pitch: this.poses.angles[row * ANGLES], roll: this.poses.angles[row * ANGLES + 1] };
  }

  /** In degrees from north and above the horizon, whichever way the hull lies. */
  turret(row: number): { bearing: number; elevation: number } | undefined {
    if (!this.poses || !(this.poses.forms[row] & HAS_TURRET)) return undefined;
    const { angles } = this.poses;
    return { bearing: (angles[row * ANGLES + 2] + 360) % 360, elevation: angles[row * ANGLES + 3] };
  }

  crew(row: number): Seat[] {
    return this.crews[this.crewIndex[row]];
  }
}
