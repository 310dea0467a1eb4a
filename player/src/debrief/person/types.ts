import type { Leg } from '../squad/types';
import type { Box, Highlight, Party, Spot } from '../types';

// What the server says of one player. Indices point into the debrief.

export interface PersonStory {
  name: string;
  key: string;
  force: number;
  headline: string;
  summary: string;
  squadFate?: string;
  peakSeconds: number;
  box?: Box;
  route: Leg[];
  lives: Life[];
  highlights: Highlight[];
}

export interface Life {
  startSeconds: number;
  endSeconds: number;
  fate: 'died' | 'survived' | 'left';
  at?: Spot;
  ending: string;
  moments: OwnMoment[];
}

export type OwnMoment = { seconds: number; at?: Spot } & (
  | { kind: 'kill' | 'death' | 'down' | 'treatment'; index: number }
  | { kind: 'move'; text: string }
  | { kind: 'wound'; wound: Wound }
);

export interface Wound {
  victim: Party;
  attacker?: Party;
  hits: number;
  weapon?: string;
  range?: number;
  from?: Spot;
}
