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
