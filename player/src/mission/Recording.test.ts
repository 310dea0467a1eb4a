import { expect, it } from 'vitest';
import { readContents } from '../recording/contents';
import { MissingEntry, type PackageSource } from '../recording/source';
import { GOLDEN_NAMES, goldenSource } from '../testing/golden';
import { Recording } from './Recording';

async function open(source: PackageSource): Promise<Recording> {
  return new Recording(source, await readContents(source));
}

async function stateAt(recording: Recording, ms: number) {
  const { actors } = await recording.loadScene(ms);
  await recording.loadSeries();
  return {
    actors: [...actors.values()].map(({ identity, east, north, bearing, life }) => [
      identity.name,
      east,
      north,
      bearing,
      life,
    ]),
    markers: recording.markers.value.at(ms),
  };
}

it.each(GOLDEN_NAMES)(
  'shows a moment of %s alike from a link, playing forwards and playing backwards',
  async (name) => {
    const played = await open(goldenSource(name));
    const moments = Array.from({ length: 24 }, (_, step) => (step / 23) ** 2 * played.span.value.toMs);
    for (const ms of [...moments, ...moments.toReversed()]) {
      expect(await stateAt(played, ms)).toEqual(await stateAt(await open(goldenSource(name)), ms));
    }
  },
);

it('needs one chunk to draw a moment, and the next only to move towards it', async () => {
  const source = goldenSource('v1-edges');
  const asked: string[] = [];
  const spy = {
    read(entry: string) {
      asked.push(entry);
      return source.read(entry);
    },
  };
  const recording = new Recording(spy, await readContents(source));
  await recording.loadScene(1000);
  expect(asked).toEqual(['tracks/00000.bin.gz']);
  expect(recording.sceneAt(131_800)).toBeUndefined();
  expect(asked).toEqual(['tracks/00000.bin.gz', 'tracks/00001.bin.gz']);
});

it('does not move anyone through a pause', async () => {
  const recording = await open(goldenSource('v1-edges'));
  await recording.loadScene(0);
  expect(recording.tracks.value.around(98_000)?.to).toBeDefined();
  expect(recording.tracks.value.around(101_000)?.to).toBeUndefined();
});

it.each([
  ['withheld chat', 'private/', (entry: string) => new MissingEntry(entry), false],
  ['markers that fail to arrive', 'markers/', () => new TypeError('offline'), true],
])('has the events despite %s', async (_, prefix, fault, isReported) => {
  const source = goldenSource('v1-edges');
  const recording = await open({
    read: (entry) => (entry.startsWith(prefix) ? Promise.reject(fault(entry)) : source.read(entry)),
  });
  await recording.loadSeries();
  expect(recording.events.items.value).toHaveLength(9);
  expect(recording.seriesFailure.value !== undefined).toBe(isReported);
});
