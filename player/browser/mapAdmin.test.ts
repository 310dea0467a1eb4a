import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { firstFrame } from './support/chromium';
import { asAdmin, serve } from './support/processes';
import { admin, button, drop, visitor } from './support/visitors';

let server: Awaited<ReturnType<typeof serve>>;

/** As OCAP2's host of tiles, once it is given some. */
const mapHost = { files: new Map<string, string | Buffer>(), agents: [] as string[] };
const listener = createServer(({ url = '', headers }, answer) => {
  mapHost.agents.push(headers['user-agent'] ?? '');
  const file = mapHost.files.get(url);
  answer.writeHead(file ? 200 : 404).end(file);
});

beforeAll(async () => {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  server = await serve({ HOTWASH_MAP_SOURCES: `http://127.0.0.1:${(listener.address() as AddressInfo).port}` });
});
afterAll(async () => {
  await server.stop();
  listener.close();
});

test('an admin gives a world its map from an image, sees that the size is wrong, and removes it', async () => {
  const page = await admin(server.url, { viewport: { width: 390, height: 800 } });
  await page.goto(server.url);
  await drop(page, 'left', inject('packageFile'));
  await page.getByText('1 file in the library').waitFor();
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 300 } });
  await page.goto(`${server.url}maps`);

  await button(page, 'Add its map').click();
  await page.getByLabel('Size in metres').fill('100');
  const file = { name: 'ground.png', mimeType: 'image/png' };
  await page.getByLabel('File', { exact: true }).setInputFiles({ ...file, buffer: picture.subarray(0, 200) });
  await button(page, 'Add').click();
  await page.getByRole('alert').filter({ hasText: 'ground.png: the picture is cut short' }).waitFor();
  await page.getByLabel('File', { exact: true }).setInputFiles({ ...file, buffer: picture });
  await button(page, 'Add').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.locator('.map-row', { hasText: '1 recording' }).waitFor();
  expect(await button(page, 'Add its map').count()).toBe(0);
  await expectAccessible(page);

  await button(page, 'Preview').click();
  await page.getByText('100% of these positions lie off the map').waitFor();
  await expect
    .poll(() => page.locator('.map-picture img').evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(1200);
  await button(page, 'Close').click();

  await button(page, 'Assign').click();
  await page.getByRole('dialog').getByLabel('World').fill('Stratis');
  await page.keyboard.press('Enter');
  await page.getByText('Assigned to stratis').waitFor();

  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('heading', { name: 'Worlds without a map' }).waitFor();
});

test('a replay says that it has no map, and an admin fetches one that viewers get from this site alone', async () => {
  const entities = [
    { id: 0, type: 'unit', name: 'Able', side: 'WEST', startFrameNum: 0, positions: [[[9, 9], 0, 1, 0]] },
  ];
  const body = JSON.stringify({ worldName: 'napf_a3', missionName: 'Patrol', endFrame: 5, entities, events: [] });
  const { id } = await (await asAdmin(`${server.url}api/recordings`, { method: 'POST', body })).json();
  const viewer = await visitor();
  await viewer.goto(`${server.url}r/${id}`);
  await viewer.getByText('No map of napf_a3 yet').waitFor();
  expect(await button(viewer, 'Get the map').count()).toBe(0);

  const figures = { worldSize: 1024, imageSize: 256, multiplier: 0.25, maxZoom: 0, attribution: 'A. Mapper' };
  mapHost.files.set('/napf/map.json', JSON.stringify(figures));
  mapHost.files.set('/napf/0/0/0.png', await viewer.screenshot({ clip: { x: 0, y: 0, width: 256, height: 256 } }));
  const page = await admin(server.url);
  await page.goto(`${server.url}r/${id}`);
  await button(page, 'Get the map').waitFor();
  expect(mapHost.agents).toEqual([]);
  await button(page, 'Get the map').click();
  await page.getByText('The map is here.').waitFor();
  await page.getByText('Map: A. Mapper').waitFor();
  await page.getByLabel('Do this for every new terrain').check();
  await expect.poll(async () => (await (await asAdmin(`${server.url}api/map-fetches`)).json()).automatic).toBe(true);

  const tile = viewer.waitForResponse((answer) => answer.url().includes('/tiles/0/0/0'));
  await viewer.reload();
  expect((await tile).status()).toBe(200);
  const mapAskedAt = await viewer.evaluate(
    () => performance.getEntriesByType('resource').find(({ name }) => name.includes('/api/maps/'))?.startTime,
  );
  expect(mapAskedAt).toBeGreaterThan(await firstFrame(viewer));
  expect(mapHost.agents.filter((agent) => !agent.startsWith('Hotwash/'))).toEqual([]);
});
