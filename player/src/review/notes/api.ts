import type { Recording } from '../../mission/Recording';
import { MissingEntry, parseJson } from '../../recording/source';
import { recordingUrl } from '../../site/recordings';
import { request, SAME_ORIGIN_PROOF } from '../../site/request';
import { browserKey } from '../identity';
import { type Bookmark, type Drawing, isDrawing, isPlace, type NamedPlace, type Note } from './types';

export const SAVE_TIMEOUT_MS = 10_000;

interface Answer {
  drawings: Drawing[];
  bookmarks: Bookmark[];
  places?: NamedPlace[];
  mayWrite?: boolean;
  /** The mark on the only notes that this viewer may change. An admin has none. */
  owner?: string;
}

export function ask(recordingId: string, path: string, options: RequestInit = {}): Promise<Response> {
  const headers = new Headers([[...SAME_ORIGIN_PROOF], ['X-Hotwash-Key', browserKey]]);
  if (options.body) headers.set('Content-Type', 'application/json');
  return request(recordingUrl(recordingId, `/notes${path}`), { ...options, headers });
}

/** What a downloaded package carries of a review. It is empty if there was none. */
export async function readPacked<T>({ source }: Recording): Promise<Partial<T>> {
  try {
    return parseJson<T>(await source.read('review.json'));
  } catch (error) {
    if (error instanceof MissingEntry) return {};
    throw error;
  }
}

/** Without an id, from the package. */
export async function fetchNotes(recordingId: string | undefined, recording: Recording): Promise<Answer> {
  if (!recordingId) return (await readPacked<{ notes: Answer }>(recording)).notes ?? { drawings: [], bookmarks: [] };
  return (await ask(recordingId, '')).json();
}

/** Replaces a note or, given none, erases it. */
export async function saveNote(recordingId: string, id: string, note: Note | undefined): Promise<void> {
  const path = note ? `/${isDrawing(note) ? 'drawings' : isPlace(note) ? 'places' : 'bookmarks'}/${id}` : `/${id}`;
  const { status } = await ask(recordingId, path, {
    method: note ? 'PUT' : 'DELETE',
    body: note && JSON.stringify(note),
    signal: AbortSignal.timeout(SAVE_TIMEOUT_MS),
  });
  // A proxy's own page, such as its sign-in, comes with 200.
  if (status !== 204) throw new Error(`Something other than Hotwash answered, with status ${status}`);
}
