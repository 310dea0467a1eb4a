import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { drawn, seek } from './support/chromium';
import { END, GameServer, stroll } from './support/GameServer';
import { awaitRecording } from './support/processes';
import { expectTruth, truth } from './support/truth';
import { admin, button, visitor } from './support/visitors';

const site = inject('site');

async function detailsOf(id: string): Promise<Page> {
  const page = await admin(site);
  await page.goto(`${site}r/${id}`);
  await page.getByRole('tab', { name: 'Details' }).click();
  return page;
}

/** Saves the offline file as a user does, and opens it from disk in a browser that has no network. */
async function openOffline(online: Page, query = ''): Promise<Page> {
  const folder = mkdtempSync(join(tmpdir(), 'hotwash-offline-'));
  const [download] = await Promise.all([
    online.waitForEvent('download', { timeout: 120_000 }),
    online.getByRole('link', { name: 'Offline replay' }).click(),
  ]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  await online.close();

  const page = await visitor({ offline: true, colorScheme: 'light' });
  const address = pathToFileURL(file).href + query;
  const requests: string[] = [];
  page.on('request', (sent) => /^(data|blob):/.test(sent.url()) || requests.push(sent.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    expect(requests).toEqual([address]);
  });
  await page.goto(address);
  return page;
}

/** A plain grid has a handful, and a map has hundreds. */
function coloursUnder(page: Page): () => Promise<number> {
  return () =>
    page.locator('.backdrop-canvas').evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext('2d')?.getImageData(100, 100, 400, 400).data.buffer as ArrayBuffer;
      return new Set(new Uint32Array(pixels)).size;
    });
}

test('the offline file replays the battle from disk, with its map and its debrief', async () => {
  const page = await openOffline(await detailsOf(inject('battleId')), '?t=123');
  expectTruth(await drawn(page), 123);
  expectTruth(await seek(page, 654), 654);
  await page.getByRole('heading', { name: truth.info.title }).waitFor();
  await expect.poll(coloursUnder(page)).toBeGreaterThan(500);

  await page.getByRole('button', { name: 'Play highlights' }).click();
  await page.getByRole('region', { name: 'Chapter' }).waitFor();
  await page.getByRole('tab', { name: 'Details' }).click();
  expect(await page.getByRole('link').count()).toBe(0);

  await page.getByRole('button', { name: 'Save a picture or a clip' }).click();
  await page.getByRole('button', { name: 'Save picture' }).click();
  await page.getByRole('link', { name: 'Download' }).waitFor();
});

test('notes travel in the offline file, read-only, and in the report, whose links lead back', async () => {
  await new GameServer(site).send(...stroll('Taken away </script>'), END);
  const id = await awaitRecording(site, { title: 'Taken away' });
  const online = await detailsOf(id);
  const orderUrl = `${site}api/recordings/${id}/notes/order`;
  await online.request.put(orderUrl, {
    data: { revision: (await (await online.request.get(orderUrl)).json()).revision, order: { intent: 'Be </script>' } },
    headers: { 'X-Requested-With': 'test' },
  });
  await online.request.put(`${site}api/recordings/${id}/notes/bookmarks/a`, {
    data: { ms: 2000, verdict: 'sustain', comment: 'Kept <b>moving</b>' },
    headers: { 'X-Requested-With': 'test' },
    failOnStatusCode: true,
  });

  const report = await visitor({ viewport: { width: 390, height: 800 } });
  await report.goto(`${site}api/recordings/${id}/report`);
  await report.getByText('Kept <b>moving</b>').waitFor();
  expect(await report.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await report.getByRole('link', { name: '0:02', exact: true }).click();
  expect((await drawn(report)).seconds).toBe(2);

  const page = await openOffline(online);
  await page.getByRole('tab', { name: 'Notes' }).click();
  await page.getByText('Kept <b>moving</b>').click();
  await expect.poll(async () => (await drawn(page)).seconds).toBe(2);
  expect(await button(page, 'Bookmark this moment').count()).toBe(0);
  await page.getByRole('tab', { name: 'Review' }).click();
  await button(page, 'Present the steps').click();
  await page.getByRole('region', { name: 'Step' }).getByText('Be </script>').waitFor();
  await expectAccessible(page);
});
