import { describe, expect, it } from 'vitest';
import { GOLDEN_NAMES, goldenFile, goldenSource } from '../testing/golden';
import { type Chunk, LIVES, SEATS, STANCES } from './Chunk';
import { readContents } from './contents';
import { decodeChunk } from './decodeChunk';
import { decodeShots } from './decodeShots';
import { parseJson } from './source';
import type { SeriesName } from './types';

function poseOf(chunk: Chunk, row: number) {
  const pose = { stance: STANCES.indexOf(chunk.stance(row)), attitude: chunk.attitude(row), turret: chunk.turret(row) };
  return pose.stance || pose.attitude || pose.turret ? [pose] : [];
}

function snapshots(chunk: Chunk) {
  return chunk.frames.map((frame, tick) => ({
    frame,
    ms: chunk.times[tick],
    rows: [...new Set(chunk.tracks.map((track) => track.id))]
      .sort((a, b) => a - b)
      .map((id) => [id, chunk.rowOf(id, tick)])
      .filter(([, row]) => row >= 0)
      .map(([id, row]) => [
        ...[id, chunk.east[row], chunk.north[row], chunk.up[row], chunk.bearing[row]],
        LIVES.indexOf(chunk.life(row)),
        Number(chunk.mounted(row)),
        chunk.crew(row).map((member) => [member.id, SEATS.indexOf(member.seat)]),
        ...poseOf(chunk, row),
      ]),
  }));
}

it('finds the golden packages', () => {
  expect(GOLDEN_NAMES).toEqual(expect.arrayContaining(['v1-edges', 'v1-poses']));
});

describe.each(GOLDEN_NAMES)('%s', async (name) => {
  const expected = JSON.parse(goldenFile(`${name}.expected.json`).toString());
  const source = goldenSource(name);
  const { manifest, entities, names } = await readContents(source);
  const uids = parseJson<string[]>(await source.read('private/uids.json.gz'));
  const blocks = (series: SeriesName) => Promise.all(manifest.blocks[series].map(({ entry }) => source.read(entry)));
  const person = (index = -1) => ({ name: names[index]?.name ?? '', uid: uids[names[index]?.person ?? -1] ?? '' });

  it('has the expected manifest', () => {
    expect([manifest.id, manifest.mission, manifest.remarks]).toEqual([
      expected.id,
      expected.mission,
      expected.remarks,
    ]);
  });

  it('has the expected entities', () => {
    const described = entities.map((entity) => ({
      ...entity,
      profiles: entity.profiles.map(({ frame, name, ...rest }) => ({ frame, profile: { ...rest, ...person(name) } })),
    }));
    expect(described).toEqual(expected.entities);
  });

  it('has the expected rows', async () => {
    expect((await blocks('tracks')).map(decodeChunk).flatMap(snapshots)).toEqual(expected.snapshots);
  });

  it('has the expected shots and events', async () => {
    const shots = (await blocks('shots'))
      .flatMap(decodeShots)
      .map((shot) => ({ ...shot, type: 'fired', weapon: shot.weapon || undefined }));
    const others = (await Promise.all((['events', 'markers', 'telemetry', 'chat'] as const).map(blocks)))
      .flat()
      .flatMap((bytes) => parseJson<{ name?: unknown }[]>(bytes))
      .map((event) => {
        if (typeof event.name !== 'number') return event;
        const { name, uid } = person(event.name);
        return { ...event, name, uid: uid || undefined };
      });
    expect([...shots, ...others]).toEqual(expected.events);
  });
});
