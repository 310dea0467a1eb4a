import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { start } from './support/processes';
import { button, visitor } from './support/visitors';

test('the link in the log lets one person choose the admin password, and its token is in no address that is sent', async () => {
  const settings = { LISTEN_ADDR: '127.0.0.1:0', HOTWASH_URL_PREFIX: '/aar' };
  const { announced: link, stop } = await start(['serve'], /(http\S+#\w+)\s/, settings);
  onTestFinished(stop);
  const page = await visitor();
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.url(), request.headers().referer ?? ''));
  const choose = async (again: string) => {
    await page.getByLabel('New password').fill('a long password');
    await page.getByLabel('The same again').fill(again);
    await button(page, 'Save and sign in').click();
  };

  await page.goto(link);
  await choose('a long passwort');
  await page.getByRole('alert').getByText('The two passwords differ').waitFor();
  await expectAccessible(page);
  await choose('a long password');
  await page.getByRole('link', { name: 'Status' }).click();
  await page.getByRole('alert').getByText('HOTWASH_URL_PREFIX').waitFor();
  expect(sent.join()).not.toContain(new URL(link).hash.slice(1));

  await page.goto(link);
  await choose('a long password');
  await page.getByRole('alert').getByText('hotwash password').waitFor();
});
