import { t } from '../messages/t';

/** Where a package's entries come from: the server, a file on the viewer's disk, or the live stream. */
export interface PackageSource {
  /** An entry's bytes, already gunzipped. Rejects with `MissingEntry` where there is none to be had. */
  read(entry: string): Promise<Uint8Array>;
}

/** The bytes are not what the format specifies. Trying again will not help. */
export class BadPackage extends Error {}

export class MissingEntry extends BadPackage {
  constructor(entry: string) {
    super(t('package.missingEntry', { entry }));
  }
}

export function parseJson<T>(bytes: Uint8Array): T {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new BadPackage(t('package.notJson'));
  }
}

export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const inflated = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new DecompressionStream('gzip'));
  try {
    return new Uint8Array(await new Response(inflated).arrayBuffer());
  } catch {
    throw new BadPackage(t('package.damagedEntry'));
  }
}
