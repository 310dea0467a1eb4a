import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { drawn, seek } from './support/chromium';
import { asAdmin, awaitRecording } from './support/processes';
import { admin, button, drop, visitor } from './support/visitors';

const site = inject('site');
const folder = mkdtempSync(join(tmpdir(), 'hotwash-imports-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Uploads a minute in which Able kills a guard, as OCAP2's mod does. */
async function upload(title: string, fields: Record<string, string> = {}) {
  const unit = (id: number, name: string, side: string) => {
    const positions = Array.from({ length: 60 }, (_, frame) => [[frame, id * 50, 0], 0, +!(id && frame), 0]);
    return { id, type: 'unit', name, side, isPlayer: 1, startFrameNum: 0, positions };
  };
  const json = JSON.stringify({
    worldName: 'altis',
    missionName: title,
    captureDelay: 1,
    entities: [unit(0, 'Able', 'WEST'), unit(1, 'Guard', 'EAST')],
    events: [[1, 'killed', 1, [0, 'Rifle'], 50]],
  });
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set('file', new Blob([json]));
  await asAdmin(`${site}api/v1/operations/add`, { method: 'POST', body });
  const id = await awaitRecording(site, { title });
  const url = `${site}api/recordings/${id}`;
  onTestFinished(async () => void (await asAdmin(url, { method: 'DELETE' })));
  return { id, url };
}

async function download(url: string): Promise<string> {
  const file = join(folder, 'raid.zip');
  writeFileSync(file, new Uint8Array(await (await fetch(`${url}/download`)).arrayBuffer()));
  return file;
}

test('a deleted recording that is dropped again stays deleted until Restore is pressed', async () => {
  const { url } = await upload('Dropped twice');
  const file = await download(url);
  await asAdmin(url, { method: 'DELETE' });
  const page = await admin(site);
  await page.goto(site);
  await page.getByRole('heading', { name: 'Recordings' }).waitFor();

  await drop(page, 'left', file);
  await page.getByText('stays in the trash').waitFor();
  expect((await fetch(url)).status).toBe(404);

  await button(page, 'Restore').click();
  await page.getByText('Restored as').waitFor();
  expect((await fetch(url)).status).toBe(200);
});

test.each([true, false])('a package that was downloaded with hideKills %s opens so', async (hideKills) => {
  const { url } = await upload(`Downloaded ${hideKills}`);
  const headers = { 'Content-Type': 'application/json' };
  await asAdmin(url, { method: 'PATCH', headers, body: JSON.stringify({ hideKills }) });
  const page = await visitor();
  await page.goto(`${site}open`);
  await page.getByRole('heading', { name: 'Open a recording' }).waitFor();

  await drop(page, 'left', await download(url));
  await drawn(page);
  await seek(page, 5);
  await page.getByRole('tab', { name: 'Scores' }).click();
  await page.locator('table.scores').first().waitFor();
  expect(await page.getByText('Most kills so far').count()).toBe(hideKills ? 0 : 1);
});

test('a recording opens at the start of its focus range', async () => {
  const { id } = await upload('Focused', { focusStart: '20', focusEnd: '40' });
  const page = await visitor();
  await page.goto(`${site}r/${id}`);
  await expect.poll(async () => (await drawn(page)).seconds).toBe(20);
});
