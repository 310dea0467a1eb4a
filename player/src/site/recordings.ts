import { MissingEntry, type PackageSource } from '../recording/source';
import type { Warning } from '../recording/types';
import type { MapInfo } from './maps';
import { siteUrl } from './navigation';
import { Refused, request } from './request';

/** What the library knows of a recording, as far as the player uses it. */
export interface RecordingDetails {
  id: string;
  title: string;
  world: string;
  /** Empty if it is not known. */
  game: string;
  tag?: string;
  /** An admin may have corrected the package's. */
  startedAt: string;
  /** Whether only its date is known. */
  dateOnly?: boolean;
  status: 'ready' | 'live';
  previous?: string;
  next?: string;
  warnings?: Warning[];
  revision?: string | number;
  hideKills?: boolean;
  /** The stretch that counts, in seconds from the recording's start. */
  trim?: { startSeconds: number; endSeconds: number } | null;
  /** The same, in the package's own time. */
  focus?: { startSeconds: number; endSeconds: number } | null;
  /** The best first. */
  map?: { layers: MapInfo[] } | null;
}

export function recordingUrl(id: string, rest = ''): string {
  return siteUrl(`api/recordings/${id}${rest}`);
}

export async function fetchDetails(id: string): Promise<RecordingDetails> {
  return (await request(recordingUrl(id))).json();
}

/** Reads entries from the server. Once it is told the revision, the browser may cache them for good. */
export class ServerSource implements PackageSource {
  revision: RecordingDetails['revision'];

  constructor(private readonly id: string) {}

  async read(entry: string): Promise<Uint8Array> {
    const query = this.revision ? `?v=${encodeURIComponent(this.revision)}` : '';
    try {
      return new Uint8Array(await (await request(recordingUrl(this.id, `/package/${entry}${query}`))).arrayBuffer());
    } catch (error) {
      const withheld = entry.startsWith('private/') && error instanceof Refused && error.status < 500;
      throw withheld ? new MissingEntry(entry) : error;
    }
  }
}
