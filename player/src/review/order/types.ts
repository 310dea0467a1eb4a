// As the OpenAPI description has them. Times are the package's own.

import type { Span } from '../../recording/types';
import type { Box } from '../../rendering/framing';

/** The server's limits. */
export const MAX_STEPS = 100;
export const MAX_ACTIONS = 50;
export const MAX_TITLE = 200;
export const MAX_PROSE = 2000;
export const MAX_ACTION = 500;

/** All that a step shows. It is a moment if its two ends are the same. */
export interface StepView extends Span {
  /** A link's query. */
  view: string;
  /** Without one, it shows wherever the action is. */
  box?: Box;
  /** The server's to fill in. */
  rowName?: string;
}

export interface Step extends StepView {
  id: string;
  title: string;
  /** Hotwash's sentences. */
  text: string;
  /** The leader's note. */
  comment: string;
  origin?: { chapter: string; hideKills: boolean; renamed: boolean };
}

export interface Action {
  id: string;
  text: string;
  assignee: string;
}

export interface Order {
  missionStatement: string;
  intent: string;
  /** Whether the steps are the leader's, and not Hotwash's. */
  shaped: boolean;
  steps: Step[];
  actions: Action[];
}

export interface OrderAnswer {
  revision: string;
  order: Order;
  /** All that the debrief offers as a step. */
  chapters: Step[];
  /** The ids of those that make Hotwash's own order. */
  proposed: string[];
  briefingMs: number;
  mayWrite: boolean;
}
