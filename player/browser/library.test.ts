import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { drawn } from './support/chromium';
import { END, GameServer, stroll } from './support/GameServer';
import { ADMIN_PASSWORD, asAdmin, awaitRecording } from './support/processes';
import { truth } from './support/truth';
import { act, admin, button, enterPassword, titles, visitor } from './support/visitors';

const site = inject('site');

async function record(title: string, more: object = {}, player?: string): Promise<string> {
  await new GameServer(site).send(...stroll(title, more, player), END);
  return awaitRecording(site, { title });
}

const drill = (day: number) => `Drill ${String(day).padStart(2, '0')}`;
const DRILLS = 27;
let drills: string[] = [];

beforeAll(async () => {
  drills = await Promise.all(
    Array.from({ length: DRILLS }, (_, index) =>
      record(drill(index + 1), {
        worldName: index < 2 ? 'arland' : 'everon',
        startTime: new Date(Date.UTC(2021, 2, index + 1, 18)).toISOString(),
      }),
    ),
  );
});
afterAll(() => Promise.all(drills.map((id) => asAdmin(`${site}api/recordings/${id}`, { method: 'DELETE' }))));

test('search, paging, sorting and filters are in the address, and back undoes each', async () => {
  const page = await visitor();
  await page.goto(site);
  await page.getByRole('searchbox').fill('drill');
  await page.getByText(`${DRILLS} found`).waitFor();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect.poll(titles(page)).toEqual([drill(2), drill(1)]);

  await page.getByLabel('Sort by').selectOption('title');
  await expect.poll(async () => (await titles(page)())[0]).toBe(drill(1));
  await button(page, 'Filters').click();
  await page.getByRole('combobox', { name: 'Terrain' }).selectOption('Arland');
  await expect.poll(titles(page)).toEqual([drill(1), drill(2)]);
  await page.getByLabel('From', { exact: true }).fill('2021-03-02');
  await expect.poll(titles(page)).toEqual([drill(2)]);

  await page.reload();
  await expect.poll(titles(page)).toEqual([drill(2)]);
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect.poll(titles(page)).toEqual([drill(2), drill(1)]);
  for (let step = 0; step < 2; step++) await page.goBack();
  await expect.poll(() => page.getByRole('searchbox').inputValue()).toBe('');

  await page.getByRole('searchbox').fill('nothing like it');
  await page.getByRole('heading', { name: 'No recordings match' }).waitFor();
});

test('an admin signs in, is taken back to where they were, and signs out', async () => {
  const page = await visitor();
  await page.goto(`${site}?q=drill`);
  await page.getByRole('link', { name: 'Admin sign-in' }).click();
  await enterPassword(page, 'a wrong guess');
  await page.getByRole('alert').getByText('That is not the password.').waitFor();
  await enterPassword(page, ADMIN_PASSWORD);
  await page.waitForURL(`${site}?q=drill`);

  await page.getByRole('link', { name: 'Status' }).click();
  await page.getByRole('heading', { name: 'Game servers' }).waitFor();
  await button(page, 'Sign out').click();
  await page.getByLabel('Admin password').waitFor();
  expect((await page.request.get(`${site}api/status`)).status()).toBe(401);
});

test('an admin edits, pins, hides, deletes, restores and deletes for good', async () => {
  const id = await record('Draft');
  const viewersGet = async () => (await fetch(`${site}api/recordings/${id}`)).status;
  const page = await admin(site, { timezoneId: 'Europe/Berlin' });
  await page.goto(`${site}?q=draft`);
  const row = page.locator('.recording');

  await act(page, 'Draft', 'Edit…');
  await page.getByRole('textbox', { name: 'Title' }).fill('Final draft');
  await page.getByRole('textbox', { name: 'Tag' }).fill('TvT');
  await page.getByLabel('Date', { exact: true }).fill('2022-07-01');
  await page.getByLabel('Time, in your zone').fill('20:30');
  await page.keyboard.press('Enter');
  await act(page, 'Final draft', 'Pin');
  await row.getByText('Pinned').waitFor();
  expect(await (await fetch(`${site}api/recordings/${id}`)).json()).toMatchObject({
    tag: 'TvT',
    startedAt: '2022-07-01T18:30:00Z',
    pinned: true,
  });

  await act(page, 'Final draft', 'Hide from viewers');
  await row.getByText('Hidden').waitFor();
  expect(await viewersGet()).toBe(404);
  await act(page, 'Final draft', 'Show to viewers');
  await row.getByText('Hidden').waitFor({ state: 'detached' });

  await act(page, 'Final draft', 'Upload to OCAP2');
  await page.getByRole('status').getByText('Uploading is off').waitFor();

  await act(page, 'Final draft', 'Delete');
  await page.getByRole('heading', { name: 'No recordings match' }).waitFor();
  await page.goto(`${site}trash?q=draft`);
  await act(page, 'Final draft', 'Restore');
  await expect.poll(viewersGet).toBe(200);

  await asAdmin(`${site}api/recordings/${id}`, { method: 'DELETE' });
  await page.reload();
  await act(page, 'Final draft', 'Delete for good…');
  await button(page, 'Delete for good').click();
  await expect.poll(async () => (await page.request.get(`${site}api/recordings/${id}`)).status()).toBe(404);
});

test('an admin trims a recording, names a side and makes two sides allies', async () => {
  const unit = (id: number, side: string) => ({
    id,
    side,
    type: 'unit',
    name: `Unit ${id}`,
    positions: Array(90).fill([[900 * id, 50, 0], 0, 1, 0]),
  });
  const file = { missionName: 'Corrected', captureDelay: 1, entities: [unit(0, 'WEST'), unit(1, 'EAST')] };
  const page = await admin(site, { timezoneId: 'Pacific/Auckland' });
  await page.goto(`${site}?q=corrected`);
  await page.locator('input[type=file]').evaluate((input: HTMLInputElement, json) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([json], 'op.json', { lastModified: new Date(2021, 2, 7, 23, 30).getTime() }));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, JSON.stringify(file));
  const row = page.locator('.recording');
  await row.getByText('7 Mar 2021').waitFor();
  const id = await awaitRecording(site, { title: 'Corrected' });
  onTestFinished(async () => {
    await asAdmin(`${site}api/recordings/${id}`, { method: 'DELETE' });
  });

  await act(page, 'Corrected', 'Edit…');
  await page.getByLabel('Count from').fill('1:05');
  await page.getByRole('textbox', { name: 'BLUFOR' }).fill('Rangers');
  await page.getByLabel('BLUFOR and OPFOR').selectOption('allied');
  await button(page, 'Save').click();
  await row.getByText('Trimmed').waitFor();
  expect(await (await fetch(`${site}api/recordings/${id}`)).json()).toMatchObject({
    dateOnly: true,
    trim: { startSeconds: 65, endSeconds: 89 },
    sideNames: { WEST: 'Rangers' },
    relations: [{ faction: 'WEST', other: 'EAST', allied: true }],
  });
});

test('a viewer downloads a recording', async () => {
  const page = await visitor();
  await page.goto(`${site}?tag=Demo`);
  for (const [action, magic] of [
    ['Download the package', '504b'],
    ['Download for OCAP2', '1f8b'],
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), act(page, truth.info.title, action)]);
    expect(readFileSync(await download.path(), 'hex').slice(0, 4)).toBe(magic);
  }
});

test('names that hold HTML stay text on every page', async () => {
  const html = '</title><img src=x id=planted onerror="alert(1)">';
  const game = new GameServer(site);
  await game.send(...stroll(html, { tag: html, serverId: html, missionAuthor: html }, html), {
    kind: 'events',
    events: [{ frame: 1, ms: 1000, type: 'killed', victim: 1, attacker: 1, weapon: html }],
  });
  const page = await admin(site);
  async function expectText(within: string) {
    await page.locator(within).getByText(html).first().waitFor();
    expect(await page.locator('#planted').count()).toBe(0);
  }

  await page.goto(`${site}status`);
  await expectText('.status-row');
  await game.send(END);
  const id = await awaitRecording(site, { title: html });
  onTestFinished(async () => void (await asAdmin(`${site}api/recordings/${id}`, { method: 'DELETE' })));
  await page.goto(`${site}?q=${encodeURIComponent(html)}`);
  await expectText('.recording');

  await page.goto(`${site}r/${id}?t=2&select=1`);
  expect((await drawn(page)).labels).toContainEqual(expect.stringContaining('</title><img'));
  expect(await page.title()).toBe(`${html} · Hotwash`);
  await expectText('.card');
  for (const name of ['Forces', 'Events', 'Details']) {
    await page.getByRole('tab', { name }).click();
    await expectText('[role=tabpanel]');
  }
});

test('a link that leads nowhere says so', async () => {
  const page = await visitor();
  for (const old of ['?file=gone.json', 'recording/999999/gone']) {
    expect((await page.goto(site + old))?.status()).toBe(404);
    await page.getByRole('heading', { name: 'This link leads to no recording' }).waitFor();
  }
  await page.goto(`${site}r/000000000000`);
  await page.getByRole('heading', { name: 'There is no such recording' }).waitFor();
});

test('a list that fails to load says so, and recovers', async () => {
  const page = await visitor();
  await page.route('**/api/recordings?*', (route) => route.abort());
  await page.goto(`${site}?tag=Demo`);
  await page.getByRole('heading', { name: 'The recordings did not load' }).waitFor();
  await page.unrouteAll();
  await expect.poll(titles(page)).toEqual([truth.info.title]);
});
