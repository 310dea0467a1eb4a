import { MissingEntry, type PackageSource } from '../archive/source';
import type { Warning } from '../archive/types';
import { siteUrl } from '../navigation';

/** What the library knows of a recording, as far as the player uses it. */
export interface Details {
  id: string;
  title: string;
  tag?: string;
  status: 'ready' | 'live';
  previous?: string;
  next?: string;
  warnings?: Warning[];
  revision?: string | number;
}

/** The server answered, and the answer was no. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

export function recordingUrl(id: string, rest = ''): string {
  return siteUrl(`api/recordings/${id}${rest}`);
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
  if (response.ok) return response;
  const problem = await response.json().catch(() => undefined);
  throw new Refused(response.status, problem?.detail ?? '');
}

export async function fetchDetails(id: string): Promise<Details> {
  return (await get(recordingUrl(id))).json();
}

/** Reads entries from the server. Once it is told the revision, the browser may cache them for good. */
export class ServerSource implements PackageSource {
  revision: Details['revision'];

  constructor(private readonly id: string) {}

  async read(entry: string): Promise<Uint8Array> {
    const query = this.revision ? `?v=${encodeURIComponent(this.revision)}` : '';
    try {
      return new Uint8Array(await (await get(recordingUrl(this.id, `/package/${entry}${query}`))).arrayBuffer());
    } catch (error) {
      const withheld = entry.startsWith('private/') && error instanceof Refused && error.status < 500;
      throw withheld ? new MissingEntry(entry) : error;
    }
  }
}
