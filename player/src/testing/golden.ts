import { readdirSync, readFileSync } from 'node:fs';
import { zipSource } from '../recording/zipSource';

/** The packages that the server's reader is held to as well. */
const FOLDER = new URL('../../../server/src/test/resources/golden/', import.meta.url);

export const GOLDEN_NAMES = readdirSync(FOLDER).flatMap((file) => /^(.*)\.zip$/.exec(file)?.[1] ?? []);

export function goldenFile(name: string): Buffer {
  return readFileSync(new URL(name, FOLDER));
}

export function goldenSource(name: string) {
  return zipSource(goldenFile(`${name}.zip`));
}
