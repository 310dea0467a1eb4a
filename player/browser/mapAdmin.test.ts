import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { serve } from './support/processes';
import { admin, button, drop } from './support/visitors';

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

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
