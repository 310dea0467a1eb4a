import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { drawn } from './support/chromium';
import { ADMIN_PASSWORD, serve } from './support/processes';
import { type ReverseProxy, startProxy } from './support/proxy';
import { expectTruth, truth } from './support/truth';
import { act, admin, drop, enterPassword, titles, visitor } from './support/visitors';

// A site as a unit would set it up: under a prefix behind a proxy, closed by a password, and uploading to OCAP2.

const VIEWER_PASSWORD = 'the password of the members';
let proxy: ReverseProxy;
let brokenOcap: ReverseProxy;
let stopServer: () => Promise<void>;

beforeAll(async () => {
  // It answers 404 to all that is outside its prefix.
  brokenOcap = await startProxy(inject('site'), '/elsewhere', { strips: true });
  const server = await serve({
    HOTWASH_URL_PREFIX: '/unit/aar',
    HOTWASH_VIEWER_PASSWORD: VIEWER_PASSWORD,
    HOTWASH_INGEST_KEY: 'the-key-of-the-game',
    OCAP_WEB_URL: new URL(brokenOcap.url).origin,
  });
  stopServer = server.stop;
  proxy = await startProxy(server.url, '/unit/aar', { strips: false });
});

afterAll(async () => {
  await stopServer();
  brokenOcap.stop();
  proxy.stop();
  expect(proxy.strays).toEqual([]);
});

test('an operator is told how to begin, uploads by drag and drop, and a member follows a link', async () => {
  const page = await visitor();
  await page.goto(proxy.url);
  await enterPassword(page, ADMIN_PASSWORD);
  await page.getByRole('heading', { name: 'No recordings yet' }).waitFor();
  await page.getByText(proxy.url.slice(0, -1), { exact: true }).waitFor();
  await expectAccessible(page);

  await drop(page, 'left', import.meta.filename, inject('packageFile'), inject('packageFile'));
  await page.getByText('2 files in the library · 1 not added').waitFor();
  expect(await page.locator('.uploads .outcome').allTextContents()).toEqual([
    expect.stringContaining('The file was not imported'),
    `Added as ${truth.info.title}`,
    `Already here as ${truth.info.title}`,
  ]);
  await expect.poll(titles(page)).toEqual([truth.info.title]);
  await expectAccessible(page);

  const member = await visitor();
  await member.goto(`${await page.locator('.recording h2 a').getAttribute('href')}?t=321`);
  await enterPassword(member, VIEWER_PASSWORD);
  expectTruth(await drawn(member), 321);
  await member.getByRole('link', { name: 'All recordings' }).click();
  await expect.poll(titles(member)).toEqual([truth.info.title]);

  await act(page, truth.info.title, 'Upload to OCAP2');
  await page.locator('.recording').getByText('In the outbox').waitFor();
  await page.getByRole('link', { name: 'Status' }).click();
  await page.getByRole('region', { name: 'Outbox' }).getByText('Retrying').waitFor();
});

test('the status page says why a game server is refused', async () => {
  await fetch(`${proxy.url}api/session/batch`, { method: 'POST', body: '{}' });
  const page = await admin(proxy.url);
  await page.goto(`${proxy.url}status`);
  await page.getByRole('region', { name: 'Refused requests' }).getByText('Status 401').waitFor();
  await expectAccessible(page);
});

test('signing in never leads out of the site', async () => {
  const page = await visitor();
  await page.goto(`${proxy.url}signin?next=${encodeURIComponent(inject('site').replace('http:', ''))}`);
  await enterPassword(page, VIEWER_PASSWORD);
  await page.waitForURL(proxy.url);
});
