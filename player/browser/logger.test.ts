import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { END, GameServer, stroll } from './support/GameServer';
import { ADMIN_PASSWORD, start } from './support/processes';
import { admin, button, titles } from './support/visitors';

test('an admin points the logger at a relay, starts it, and finds the mission', async () => {
  const relay = await start(['relay'], /connect to \S+:(\d+\s.*is listening on \S+)\s/s, {
    LISTEN_ADDR: '127.0.0.1:0',
    HOTWASH_RELAY_ADDR: '127.0.0.1:0',
  });
  onTestFinished(relay.stop);
  const [relayPort, feed] = [relay.announced.split(/\s/)[0], relay.announced.split(' ').pop()];
  const logger = await start(['logger', '--auto-start=false'], /is listening on (\S+)\s/, {
    LISTEN_ADDR: '127.0.0.1:0',
    HOTWASH_ADMIN_PASSWORD: ADMIN_PASSWORD,
  });
  onTestFinished(logger.stop);
  await new GameServer(`http://${feed}/`).send(...stroll('<b>Relayed</b>'), END);

  const site = `http://${logger.announced}/`;
  const page = await admin(site);
  await page.goto(site);
  await page.getByRole('link', { name: 'Logger' }).click();
  const relays = page.getByRole('region', { name: 'Relays' });
  await relays.getByText('Stopped').waitFor();
  expect(await page.getByLabel('AutoStart').isDisabled()).toBe(true);

  await page.getByLabel(/^Port/).fill('soon');
  await button(page, 'Save').click();
  await page.getByText('expected a port from 1 to 65535').waitFor();
  await page.getByLabel(/^Port/).fill(relayPort);
  await button(page, 'Save').click();
  await relays.getByText(`127.0.0.1:${relayPort}`).waitFor();

  await button(page, 'Start').click();
  await relays.getByText('Connected').waitFor();
  await page.getByRole('region', { name: 'Recent log' }).getByText('Mission ended: "<b>Relayed</b>"').waitFor();
  await expectAccessible(page);
  await button(page, 'Stop').click();
  await relays.getByText('Stopped').waitFor();

  await page.getByRole('link', { name: 'Recordings' }).click();
  await expect.poll(titles(page)).toEqual(['<b>Relayed</b>']);
});
