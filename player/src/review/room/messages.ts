// As docs/reference/rooms.md specifies them.

import type { Size } from '../../rendering/Viewport';
import type { Drawing, Note, Point } from '../notes/types';
import type { Choices } from './choices';

export interface View {
  type: 'view';
  link: string;
  /** From the recording's start. Unlike the link's, it is exact, and is there at the live edge too. */
  ms: number;
  seeks: number;
  playing: boolean;
  reversed: boolean;
  centre: Point;
  /** The ground on the presenter's screen, in metres. */
  reach: Size;
  choices?: Choices;
}

export interface Pointer {
  type: 'pointer';
  at?: Point;
  stroke?: Drawing;
}

export interface Person {
  id: number;
  name: string;
}

export interface Membership {
  type: 'seat';
  room: string;
  you: number;
  /** Missing while nobody presents. */
  lead?: Person;
  mayTake: boolean;
}

type PresenterMessage = View | Pointer | { type: 'sketches'; drawings: Drawing[] };

export type ClientMessage =
  | PresenterMessage
  | { type: 'hello'; key: string; room: string; name: string; leading: boolean }
  | { type: 'name'; name: string }
  | { type: 'hand'; to: number }
  | { type: 'take' | 'pong' };

export type ServerMessage =
  | PresenterMessage
  | Membership
  | { type: 'people'; people: Person[] }
  | { type: 'note'; id: string; note?: Note }
  | { type: 'ahead' | 'ping' | 'order' };
