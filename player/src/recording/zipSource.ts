import { unzipSync } from 'fflate';
import { t } from '../messages/t';
import { BadPackage, gunzip, MissingEntry, type PackageSource } from './source';

/** Reads a package held in memory, unpacking only the entries that are asked for. */
export function zipSource(zip: Uint8Array): PackageSource {
  function extract(entry: string): Uint8Array | undefined {
    try {
      return unzipSync(zip, { filter: (file) => file.name === entry })[entry];
    } catch {
      throw new BadPackage(t('package.notAZip'));
    }
  }

  return {
    async read(entry) {
      const bytes = extract(entry);
      if (!bytes) throw new MissingEntry(entry);
      return entry.endsWith('.gz') ? gunzip(bytes) : bytes;
    },
  };
}
