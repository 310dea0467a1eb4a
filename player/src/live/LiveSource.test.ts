import { gzipSync } from 'node:zlib';
import { expect, it, vi } from 'vitest';
import { Recording } from '../mission/Recording';
import type { Contents } from '../recording/contents';
import { blockOf, casting, lossOf, unit } from '../testing/missions';
import { LiveSource } from './LiveSource';
import type { MoreMessage, StateMessage } from './messages';

const note = (ms: number) => ({ type: 'note', frame: 0, ms, text: `at ${ms}` });

function state(...events: string[]): StateMessage {
  const manifest = { format: 'hotwash-recording', blocks: { events: events.map((entry) => blockOf(entry)) } };
  return { type: 'state', manifest, entities: [unit(1), unit(5)], names: [{ name: 'Able' }], verdicts: {} };
}

function moreNotes(entry: string, ms: number): MoreMessage {
  return {
    type: 'more',
    blocks: { events: [{ ...blockOf(entry), data: gzipSync(JSON.stringify([note(ms)])).toString('base64') }] },
  };
}

function running() {
  const read = vi.fn(async () => Buffer.from(JSON.stringify([note(1), note(2)])));
  const live = new LiveSource({ read });
  const recording = new Recording(live, live.accept(state()) as Contents);
  const accept = async (message: StateMessage | MoreMessage) => {
    recording.contents.value = live.accept(message) as Contents;
    await recording.loadSeries();
  };
  return { recording, accept, read, noted: () => recording.events.items.value.map((event) => event.ms) };
}

it('reads streamed blocks without asking the server', async () => {
  const { accept, read, noted } = running();
  await accept(moreNotes('a', 1));
  await accept(moreNotes('b', 2));
  expect(noted()).toEqual([1, 2]);
  expect(read).not.toHaveBeenCalled();
});

it('has each event once after small blocks are gathered into a large one', async () => {
  const { accept, read, noted } = running();
  for (const message of [moreNotes('a', 1), moreNotes('b', 2), state('gathered'), moreNotes('c', 3)])
    await accept(message);
  expect(noted()).toEqual([1, 2, 3]);
  expect(read.mock.calls).toEqual([['gathered']]);
});

it('replaces entities by id and appends names', async () => {
  const { accept, recording } = running();
  await accept({ type: 'more', entities: [unit(3), unit(1, { name: 1 })], names: [{ name: 'Baker' }], winner: 'US' });
  expect(recording.contents.value.entities.map((entity) => entity.id)).toEqual([1, 3, 5]);
  expect([recording.roster.value.identity(1, 0)?.name, recording.manifest.value.winner]).toEqual(['Baker', 'US']);
});

it('keeps the roster while only blocks arrive', async () => {
  const { accept, recording } = running();
  const before = recording.roster.value;
  await accept({ ...moreNotes('a', 1), entities: [], names: [] });
  expect(recording.roster.value).toBe(before);
});

it('takes revised verdicts, and keeps the roster while only losses change', async () => {
  const { accept, recording, read } = running();
  const [first, second, revised] = [lossOf(1, 1, 'unknown'), lossOf(2, 5, 'self'), lossOf(2, 5, 'enemy', 1)];
  await accept({ ...state(), verdicts: { entities: [casting(1, { person: 0 })], losses: [first, second] } });
  const before = recording.roster.value;
  await accept({ type: 'more', verdicts: { lossesFrom: 1, losses: [revised] } });
  expect(recording.verdicts.value?.losses).toEqual([first, revised]);
  expect(recording.roster.value).toBe(before);

  await accept({ type: 'more', verdicts: { entities: [{ id: 1 }], lossesFrom: 1 } });
  expect(recording.verdicts.value?.losses).toEqual([first]);
  expect([before, recording.roster.value].map((roster) => roster.identity(1, 0)?.player)).toEqual([true, false]);
  expect(read).not.toHaveBeenCalled();
});
