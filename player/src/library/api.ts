import { t } from '../messages/t';
import type { Side, Warning } from '../recording/types';
import { siteUrl } from '../site/navigation';
import { type RecordingDetails, recordingUrl } from '../site/recordings';
import { Refused, request, SAME_ORIGIN_PROOF } from '../site/request';

export interface Caller {
  role: 'stranger' | 'viewer' | 'admin';
  /** Whether the site has one. */
  viewerPassword: boolean;
  /** Whether this Hotwash records from relays. */
  logger: boolean;
}

export interface SideSummary {
  side: Side;
  name: string;
  players: number;
  units: number;
  kills: number;
  deaths: number;
}

export interface RelationChoice {
  faction: string;
  other: string;
  allied: boolean;
}

/** A recording in the library. What is optional depends on its status and on who asks. */
export interface Entry extends RecordingDetails {
  tag: string;
  server: string;
  durationSeconds: number;
  part: number;
  pinned: boolean;
  /** Those that an admin has chosen. */
  relations: RelationChoice[];
  /** By a faction's key. */
  sideNames: Record<string, string>;
  /** Null leaves it to the tag. */
  inHistory?: boolean | null;
  players?: number;
  kills?: number;
  sides?: SideSummary[];
  winner?: Side | '';
  bytes?: number;
  liveOpen?: boolean;
  liveDelaySeconds?: number;
  hidden?: boolean;
  trashedAt?: string | null;
  upload?: 'none' | 'waiting' | 'sent';
}

export interface EntryPage {
  items: Entry[];
  total: number;
  offset: number;
}

export type Facet = 'world' | 'game' | 'server' | 'tag';

/** Null gives a key back its recorded value. */
export type Edit = { [Key in Described | Switched | Corrected]?: Entry[Key] | null };

type Described = 'title' | 'tag' | 'startedAt';
type Switched = 'hidden' | 'pinned' | 'hideKills' | 'inHistory' | 'liveOpen' | 'liveDelaySeconds';
type Corrected = 'trim' | 'relations' | 'sideNames';

export interface MissionStatus {
  id: string;
  title: string;
  world: string;
  server: string;
  stage: 'awaiting_frames' | 'awaiting_start' | 'recording' | 'paused' | 'packaging' | 'ended';
  durationSeconds: number;
  entities: number;
  silentSeconds: number;
  missingMessages: number;
  problem: string;
  warnings: Warning[];
}

/** An upload or an announcement that is yet to be sent. */
export interface Waiting {
  id: string;
  title: string;
  state: 'queued' | 'held' | 'retrying' | 'stopped';
  attempts: number;
  problem: string;
}

export interface ServerStatus {
  version: string;
  ingestKey: boolean;
  /** Why no game server may record, and the remedy. Usually empty. */
  ingestWarning: string;
  uploadSecret: boolean;
  /** Empty while there is room. */
  diskWarning: string;
  /** Empty where uploading is off. */
  uploadsTo: string;
  sessionTimeoutSeconds: number;
  missions: MissionStatus[];
  refusals: { address: string; status: number; reason: string; count: number; at: string }[];
  outbox: Waiting[];
  announces: boolean;
  announcements: Waiting[];
}

export function change(method: string, url: string, body?: object): Promise<Response> {
  const headers = new Headers([[...SAME_ORIGIN_PROOF]]);
  if (body) headers.set('Content-Type', 'application/json');
  return request(url, { method, headers, body: body && JSON.stringify(body) });
}

export async function read<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await request(siteUrl(path), { signal })).json();
}

export async function postSignIn(password: string): Promise<Caller> {
  return (await change('POST', siteUrl('signin'), { password })).json();
}

export async function postFirstPassword(token: string, password: string): Promise<Caller> {
  return (await change('POST', siteUrl('password'), { token, password })).json();
}

export async function postSignOut(): Promise<Caller> {
  return (await change('POST', siteUrl('signout'))).json();
}

export const edit = (id: string, changes: Edit) => change('PATCH', recordingUrl(id), changes);
export const moveToTrash = (id: string) => change('DELETE', recordingUrl(id));
export const deleteForGood = (id: string) => change('DELETE', recordingUrl(id, '?forever=true'));
export const restore = (id: string) => change('POST', recordingUrl(id, '/restore'));
export const sendToOcap = (id: string) => change('POST', recordingUrl(id, '/upload'));

/** Why a request failed, as a sentence. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Refused)) return t('common.serverUnreachable');
  return error.message || t('library.refusedWithStatus', { status: error.status });
}
