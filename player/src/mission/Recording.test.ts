import { expect, it } from 'vitest';
import { readContents } from '../recording/contents';
import { MissingEntry, type PackageSource } from '../recording/source';
import { VERDICTS_ENTRY, type Verdicts } from '../recording/verdicts';
import { GOLDEN_NAMES, goldenSource } from '../testing/golden';
import { lossOf } from '../testing/missions';
import { Recording } from './Recording';

async function open(source: PackageSource): Promise<Recording> {
  return new Recording(source, await readContents(source));
}

async function stateAt(recording: Recording, ms: number) {
  await recording.loadSeries();
  const { actors } = await recording.loadScene(ms);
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

function withVerdicts(read: () => Verdicts): PackageSource {
  const source = goldenSource('v1-edges');
  return {
    read: async (entry) => (entry === VERDICTS_ENTRY ? Buffer.from(JSON.stringify(read())) : source.read(entry)),
  };
}

it('falls back on the game’s reports only once it knows that a package has no verdicts', async () => {
  const recording = await open(goldenSource('v1-edges'));
  expect(recording.showsReports).toBe(false);
  await recording.loadSeries();
  expect([recording.showsReports, recording.whyNoVerdicts.value]).toEqual([true, 'missing']);
  expect(recording.seriesFailure.value).toBeUndefined();
});

it('asks again for verdicts that failed to arrive', async () => {
  let answer: Verdicts | undefined;
  const recording = await open(withVerdicts(() => answer ?? expect.fail()));
  await recording.loadSeries();
  expect(recording.whyNoVerdicts.value).toBe('failed');
  answer = { heights: 'ground' };
  await recording.loadSeries();
  expect([recording.verdicts.value, recording.seriesFailure.value]).toEqual([answer, undefined]);
});

it('shows a victim dead from the moment of the kill, even of one just after the last tick', async () => {
  const plain = await open(goldenSource('v1-edges'));
  const end = plain.span.value.toMs;
  for (const [killMs, before, after] of [
    [2500, 2499, 2500],
    [end + 300, end - 1, end],
  ]) {
    const [id] = [...(await plain.loadScene(after)).actors].find(([, { life }]) => life === 'alive') ?? expect.fail();
    const recording = await open(withVerdicts(() => ({ losses: [lossOf(killMs / 1000, id, 'unknown')] })));
    await recording.loadSeries();
    expect((await recording.loadScene(before)).actors.get(id)?.life).not.toBe('dead');
    expect((await recording.loadScene(after)).actors.get(id)?.life).toBe('dead');
  }
});

it('runs on to the manifest’s end, with nobody on the map', async () => {
  const source = goldenSource('v1-edges');
  const contents = await readContents(source);
  const recording = new Recording(source, { ...contents, manifest: { ...contents.manifest, endMs: 900_000 } });
  expect(recording.span.value.toMs).toBe(900_000);
  expect(recording.sceneAt(500_000)).toMatchObject({ blank: true, actors: { size: 0 } });
});
