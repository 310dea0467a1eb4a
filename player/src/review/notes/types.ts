import type { Span } from '../../recording/types';
import { showsPlan } from './plan';

/** Metres east and north. */
export type Point = [number, number];

export const SHAPES = ['arrow', 'line', 'area', 'text'] as const;
export type Shape = (typeof SHAPES)[number];

/** The server's report uses the same values. */
export const COLOURS = {
  yellow: '#ffd23f',
  red: '#ff5d5d',
  blue: '#54b4ff',
  green: '#5fdc7c',
  white: '#ffffff',
} as const;
export type Colour = keyof typeof COLOURS;

export const VERDICTS = ['sustain', 'improve'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The server's limits. */
export const MAX_POINTS = 300;
export const MAX_TEXT = 120;
export const MAX_PLACE_NAME = 40;
export const MAX_COMMENT = 2000;

/** Times are the package's own. */
export interface Drawing extends Span {
  id: string;
  shape: Shape;
  colour: Colour;
  points: Point[];
  text: string;
  /** The plan is shown on request, at any moment. */
  plan?: boolean;
  owner: string;
}

export interface Bookmark {
  id: string;
  ms: number;
  /** A link's query. */
  view: string;
  verdict: Verdict;
  comment: string;
  author: string;
  owner: string;
}

/** A name that a leader has given to a spot. */
export interface NamedPlace {
  id: string;
  name: string;
  at: Point;
  owner: string;
}

export type Draft = Omit<Bookmark, 'owner'>;

export type Note = Drawing | Bookmark | NamedPlace;

/** Notes by id. One that has been erased is undefined. */
export type Changes = ReadonlyMap<string, Note | undefined>;

export function isBookmark(note: Note): note is Bookmark {
  return 'verdict' in note;
}

export function isPlace(note: Note | undefined): note is NamedPlace {
  return note !== undefined && 'at' in note;
}

export function isDrawing(note: Note): note is Drawing {
  return 'shape' in note;
}

/** `plan` is the display's. */
export function isShownAt(drawing: Drawing, ms: number, plan: string | undefined): boolean {
  return drawing.plan ? showsPlan(plan, 'drawn') : ms >= drawing.fromMs && ms <= drawing.toMs;
}
