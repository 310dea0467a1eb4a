import type { Side } from '../../recording/types';
import { siteUrl } from '../../site/navigation';
import { change } from '../api';

/** A figure is missing where no recording can show it, and a kill count where it is hidden. */
export type HistoryFigures = Partial<Record<string, number>>;

export interface Career {
  id: string;
  name: string;
  operations: number;
  firstSeen: string;
  lastSeen: string;
  lastSeenDateOnly: boolean;
  figures: HistoryFigures;
}

export interface PlayerList {
  items: Career[];
  total: number;
  operations: number;
  /** How many recordings are still to be counted, or searched for someone who was anonymised. */
  unread: number;
  anonymising: boolean;
}

export interface Account {
  id: string;
  hasUid: boolean;
  names: string[];
}

export interface Appearance {
  recording: string;
  title: string;
  world: string;
  startedAt: string;
  dateOnly: boolean;
  side: Side;
  squad: string;
  role: string;
  /** What stands for them in a link. */
  key: string;
  figures: HistoryFigures;
}

export interface PlayerHistory extends Career {
  operationsSince: number;
  accounts: Account[];
  appearances: Appearance[];
  /** By figure, the id of the recording that has their best. */
  bests: Record<string, string>;
  trends: Partial<Record<string, { recordings: number; latest: number; before: number }>>;
}

const act = (id: string, action: string, body?: object) => change('POST', siteUrl(`api/players/${id}/${action}`), body);

export interface HistoryScope {
  excludedTags: string[];
}

export const setHistoryScope = (scope: HistoryScope) => change('PATCH', siteUrl('api/history'), scope);
export const merge = (id: string, into: string) => act(id, 'merge', { into });
export const separate = (id: string) => act(id, 'separate');
export const anonymise = (id: string) => act(id, 'anonymise');
