// What the server says of one squad. Indices point into the debrief.

import type { Box, Spot } from '../types';

export interface SquadStory {
  name: string;
  force: number;
  box?: Box;
  route: Leg[];
  strength: [seconds: number, living: number][];
  contacts: Contact[];
  /** By the sixteen points of the compass, clockwise from north. */
  rose: { fire?: number[]; deaths?: number[] };
  /** Missing where the terrain has no heights. */
  inView?: InView[];
}

/** A stretch on which it moved in an enemy's line of sight or, unless it is `sure`, may have. */
export interface InView {
  sure: boolean;
  points: Waypoint[];
  /** Where it came into view, and the nearest enemy who had a line to it there. */
  at: Spot;
  enemy: Spot;
}

export interface Leg {
  travel: 'foot' | 'vehicle' | 'boat' | 'helicopter' | 'plane' | 'parachute';
  main: boolean;
  units: number;
  points: Waypoint[];
}

export type Waypoint = [seconds: number, east: number, north: number];

export interface Contact {
  startSeconds: number;
  endSeconds: number;
  at: Spot;
  box: Box;
  enemies: { force: number; squad?: number; at?: Spot }[];
  range?: number;
  deaths: number[];
  byOwnSide: number;
  kills?: number[];
}
