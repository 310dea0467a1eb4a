import { expect, inject, onTestFinished, test } from 'vitest';
import { drawn, seek } from './support/chromium';
import { start } from './support/processes';
import { expectTruth, truth } from './support/truth';
import { admin, button, drop, titles, visitor } from './support/visitors';

const site = inject('site');

test.each([
  ['a viewer', () => visitor(), 'left'],
  ['an admin', () => admin(site), 'right'],
] as const)('a package that %s drops plays with no upload', async (_, arrive, half) => {
  const page = await arrive();
  await page.goto(site);
  await page.getByRole('heading', { name: 'Recordings' }).waitFor();
  const sent: string[] = [];
  page.on(
    'request',
    (request) => (request.method() !== 'GET' || request.url().includes('/package/')) && sent.push(request.url()),
  );

  await drop(page, half, inject('packageFile'));
  expectTruth(await drawn(page), 0);
  expectTruth(await seek(page, 654), 654);
  expect(sent).toEqual([]);

  await page.goBack();
  await expect.poll(titles(page)).toContain(truth.info.title);
});

test('a dropped file that is no package says so', async () => {
  const page = await visitor();
  await page.goto(`${site}open`);
  await drop(page, 'left', import.meta.filename);
  await page.getByRole('heading', { name: 'did not open' }).waitFor();
});

test('hotwash view shows a file', async () => {
  const view = await start(['view', inject('packageFile')], /(http:\S+\/r\/\w+)\s/);
  onTestFinished(view.stop);
  const page = await visitor();
  await page.goto(`${view.announced}?t=123`);
  expectTruth(await drawn(page), 123);
});

test('hotwash demo shows a live operation and a finished one', async () => {
  const demo = await start(['demo', '--listen-addr', ':0'], /The demo is at (\S+)\s/);
  onTestFinished(demo.stop);
  const page = await visitor();
  await page.goto(demo.announced);
  await expect.poll(titles(page)).toHaveLength(2);
  expect(await page.locator('.badge.live').count()).toBe(1);

  await page.locator('.recording h2 a').first().click();
  await button(page, 'Live').waitFor();
  const { seconds, entities } = await drawn(page);
  expect(entities.length).toBeGreaterThan(50);
  await expect.poll(async () => (await drawn(page)).seconds).toBeGreaterThan(seconds);
});
