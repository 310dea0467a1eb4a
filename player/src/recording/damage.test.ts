import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { goldenFile, goldenSource } from '../testing/golden';
import { Column } from './columns';
import { completeManifest, readContents } from './contents';
import { decodeChunk } from './decodeChunk';
import { decodeShots } from './decodeShots';
import { BadPackage } from './source';
import { zipSource } from './zipSource';

const DECODERS = [
  ['tracks/00000.bin.gz', decodeChunk],
  ['shots/00000.bin.gz', decodeShots],
] as const;

it('reads numbers too wide for 32 bits', () => {
  const column = new Column(Uint8Array.of(185 + 52, 191), new Uint8Array(7).fill(255));
  expect([column.number(), column.signed()]).toEqual([Number.MAX_SAFE_INTEGER, -96]);
});

it.each(DECODERS)('refuses %s cut short at any byte', async (entry, decode) => {
  const block = await goldenSource('v1-edges').read(entry);
  for (let length = 0; length < block.length; length++) {
    expect(() => decode(block.subarray(0, length))).toThrow(BadPackage);
  }
});

it.each(DECODERS)('blames the package if %s with any byte spoilt does not decode', async (entry, decode) => {
  const block = await goldenSource('v1-edges').read(entry);
  const errors = [...block.keys()].flatMap((at) => {
    try {
      decode(block.with(at, block[at] ^ 0xd5));
      return [];
    } catch (error) {
      return [error];
    }
  });
  expect(errors.length).toBeGreaterThan(0);
  expect(errors.filter((error) => !(error instanceof BadPackage))).toEqual([]);
});

it('names the writer of a version that it cannot read', () => {
  expect(() => completeManifest({ format: 'hotwash-recording', version: 2, writer: 'Hotwash 9' })).toThrow(
    /version 2, from Hotwash 9/,
  );
});

it('tells a broken download from a zip of something else', async () => {
  await expect(readContents(zipSource(goldenFile('v1-edges.zip').subarray(0, 900)))).rejects.toThrow(/cut short/);
  await expect(readContents(zipSource(zipSync({ 'a.txt': Uint8Array.of(1) })))).rejects.toThrow(/no manifest.json/);
});
