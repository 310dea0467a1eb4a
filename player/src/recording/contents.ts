import { t } from '../messages/t';
import { BadPackage, type PackageSource, parseJson } from './source';
import { type Entity, type Manifest, type Mission, type Name, type Remarks, SERIES } from './types';

import type { Verdicts } from './verdicts';

const FORMAT = 'hotwash-recording';
const VERSION = 1;

/** What must be read before any block makes sense. */
export interface Contents {
  manifest: Manifest;
  entities: Entity[];
  names: Name[];
  /** Of a running mission. A finished one has them in an entry. */
  verdicts?: Verdicts;
}

/** A manifest as it is written, where anything empty may be left out. */
export interface StoredManifest {
  format?: string;
  version?: number;
  writer?: string;
  id?: string;
  part?: number;
  mission?: Partial<Mission>;
  winner?: string;
  hideKills?: boolean;
  corrections?: Manifest['corrections'];
  endMs?: number;
  remarks?: Partial<Remarks>;
  blocks?: Partial<Manifest['blocks']>;
}

export function completeRemarks(stored: Partial<Remarks> = {}): Remarks {
  return { endReason: '', warnings: [], gaps: [], pauses: [], ...stored };
}

/** Refuses what this player cannot read, and fills in what was left out. */
export function completeManifest(stored: StoredManifest | null): Manifest {
  if (stored?.format !== FORMAT) throw new BadPackage(t('package.notAPackage'));
  if ((stored.version ?? VERSION) > VERSION) {
    const values = { version: stored.version, writer: stored.writer, readable: VERSION };
    throw new BadPackage(t(stored.writer ? 'package.newerFormat' : 'package.newerFormatNoWriter', values));
  }
  const texts = { title: '', author: '', world: '', game: '', tag: '', server: '', startedAt: '' };
  return {
    id: stored.id ?? '',
    part: stored.part ?? 1,
    mission: { ...texts, frameSeconds: 1, factions: [], ...stored.mission },
    winner: stored.winner ?? '',
    hideKills: stored.hideKills,
    corrections: stored.corrections,
    endMs: stored.endMs,
    remarks: completeRemarks(stored.remarks),
    blocks: Object.fromEntries(SERIES.map((name) => [name, stored.blocks?.[name] ?? []])) as Manifest['blocks'],
  };
}

export async function readContents(source: PackageSource): Promise<Contents> {
  const json = async <T>(entry: string) => parseJson<T>(await source.read(entry));
  const manifest = json<StoredManifest>('manifest.json').then(completeManifest);
  const lists = Promise.all([json<Entity[]>('entities.json.gz'), json<Name[]>('names.json.gz')]);
  // All three are asked for at once, but the manifest's complaint explains the most, so it comes first.
  await Promise.allSettled([manifest, lists]);
  return { manifest: await manifest, entities: (await lists)[0], names: (await lists)[1] };
}
