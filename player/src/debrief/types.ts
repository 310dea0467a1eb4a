// The server's debrief, as far as the player uses it. Seconds count from the recording's start, lengths are metres,
// what the data cannot show is absent, and a number that stands for a squad, kill or the like is its index.
// A force is a row of `sides`.

import type { Side } from '../recording/types';
import type { Cause, Figure } from '../recording/verdicts';

export type Spot = [east: number, north: number];
export type Box = [west: number, south: number, east: number, north: number];

export interface Debrief {
  startSeconds: number;
  endSeconds: number;
  idleSeconds: number;
  hideKills: boolean;
  result: string;
  summary: string;
  sides: SideFigures[];
  squads: SquadFigures[];
  players: PlayerFigures[];
  weapons: Weapon[];
  kills: Kill[];
  downs: Down[];
  treatments?: Treatment[];
  engagements: Engagement[];
  agenda: AgendaItem[];
  phases: Phase[];
  movements: Movement[];
  findings: Finding[];
  charts: { seconds: number[]; sides: ChartLines[] };
}

/** Anything in the story that can be opened. */
export type Chapter = PhaseChapter | PhasePart | (Finding & { type: 'finding' }) | (Highlight & { type: 'highlight' });
export type PhaseChapter = Phase & { type: 'phase'; number: number; parts: PhasePart[] };
type PhasePart = (Movement & { type: 'movement' }) | (AgendaItem & { type: 'item' });

interface Told {
  id: string;
  title: string;
  summary: string;
  startSeconds: number;
  endSeconds: number;
  box?: Box;
}

/** One of a player's. */
export interface Highlight extends Told {
  kind: 'move' | 'kill' | 'wound' | 'down' | 'treatment' | 'death';
  kills: number[];
}

export interface Phase extends Told {
  kind: 'waiting' | 'approach' | 'fighting' | 'lull';
  losses: { force: number; deaths: number }[];
  agenda: number[];
  movements: number[];
  map: BattleMap;
}

export interface BattleMap {
  arrows: Arrow[];
  positions: { force: number; at: Spot; radius: number; units: number; squads: number[]; fell: boolean }[];
  losses: { force: number; at: Spot; deaths: number }[];
}

export interface Arrow {
  force: number;
  kind: Movement['kind'] | 'flight';
  units: number;
  squads: number[];
  points: Spot[];
}

export interface Movement extends Told {
  kind: 'parachute' | 'helicopter' | 'boat' | 'convoy' | 'foot';
  force: number;
  units: number;
  squads: number[];
  path: Spot[];
  kills: number[];
}

export interface AgendaItem extends Told {
  kind: 'firstContact' | 'engagement' | 'massCasualties' | 'vehicleLoss' | 'capture' | 'friendlyFire' | 'outcome';
  rank: number;
  highlight: boolean;
  squads: number[];
  kills: number[];
  engagement?: number;
}

export interface Finding extends Told {
  kind:
    | 'friendlyFire'
    | 'isolatedSquad'
    | 'flankFire'
    | 'crossedInView'
    | 'bunching'
    | 'leadersLost'
    | 'woundedWaiting'
    | 'topKillers'
    | 'turningPoint';
  peakSeconds: number;
  squads: number[];
  kills: number[];
  downs: number[];
  marks: Mark[];
}

/** A measured line, or a ring. */
export interface Mark {
  from: Spot;
  to?: Spot;
  radius?: number;
  label?: string;
}

export interface Engagement {
  id: string;
  startSeconds: number;
  place: { east: number; north: number };
  sides: { force: number; squads: number[]; shots?: number; deaths: number; vehiclesLost: number }[];
  firstFire?: { force: number; squad?: number };
  ranges?: { shortest: number; median: number; longest: number };
}

export const AID_FIGURES = ['treatments', 'patients', 'treatmentsReceived'] as const;
type AidFigure = (typeof AID_FIGURES)[number];

export type FigureName =
  | Figure
  | 'shots'
  | 'hits'
  | 'longestKill'
  | 'metresOnFoot'
  | 'metresMounted'
  | 'secondsAlive'
  | 'downs'
  | 'secondsDown'
  | 'secondsToAid'
  | AidFigure
  | 'spread';

export interface Figures extends Partial<Record<FigureName, number>> {
  name: string;
  moments: Partial<Record<Figure | AidFigure | 'downs' | 'engagements', number[]>> & { longestKill?: number };
}

export interface SideFigures extends Figures {
  side: Side;
  factions: string[];
  colour: string;
  players: number;
}

export interface SquadFigures extends Figures {
  force: number;
  entities: number[];
  players: number[];
  widest?: { seconds: number; metres: number; east: number; north: number };
}

export interface PlayerFigures extends Figures {
  /** What stands for them in a link. */
  key: string;
  force: number;
  squad?: number;
  role: string;
  unit?: string;
  entities: number[];
}

export type Weapon = Figures;

export interface Party {
  entity?: number;
  name?: string;
  vehicle: boolean;
  force?: number;
  squad?: number;
}

export interface Kill {
  seconds: number;
  cause: Cause;
  victim: Party;
  attacker?: Party;
  weapon?: string;
  range?: number;
  at?: Spot;
  from?: Spot;
}

export interface Down {
  startSeconds: number;
  endSeconds: number;
  unit: Party;
  at: Spot;
  outcome: 'recovered' | 'died' | 'unresolved';
  aid?: { medic?: Party; afterSeconds: number };
}

export interface Treatment {
  seconds: number;
  medic?: Party;
  patient: Party;
  kind?: string;
  item?: string;
  at?: Spot;
}

export interface ChartLines {
  force: number;
  strength: number[];
  losses: number[];
  shots?: number[];
}

export interface HeatLayer {
  measure: 'deaths' | 'fire' | 'presence';
  force: number;
  cellMetres: number;
  max: number;
  cells: [column: number, row: number, value: number][];
}
