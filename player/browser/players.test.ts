import { expect, inject, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { END, GameServer, stroll } from './support/GameServer';
import { admin, button } from './support/visitors';

const site = inject('site');

test('an admin finds a player, merges their other name, and anonymises them', async () => {
  await new GameServer(site).send(...stroll('Before the promotion', {}, 'Pvt. <i>Quarrelmint'), END);
  await new GameServer(site).send(...stroll('After the promotion', {}, 'Sgt. Quarrelmint'), END);
  await expect.poll(async () => (await (await fetch(`${site}api/players?q=quarrelmint`)).json()).total).toBe(2);
  const page = await admin(site, { viewport: { width: 390, height: 800 } });
  await page.goto(`${site}players`);
  await page.getByLabel('Find a player').fill('quarrelmint');
  await page.getByRole('link', { name: 'Sgt. Quarrelmint' }).click();

  await button(page, 'Merge…').click();
  await page.getByLabel('Find their other name').fill('pvt. <i>');
  await page.getByLabel('Pvt. <i>Quarrelmint').check();
  await button(page, 'Merge').click();
  await page.getByRole('link', { name: 'Before the promotion' }).waitFor();
  await expectAccessible(page);

  await button(page, 'Anonymise…').click();
  expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  await button(page, 'Anonymise for good').click();
  await page.getByLabel('Find a player').fill('quarrelmint');
  await page.getByText('Nobody is found').waitFor();
  await expect.poll(async () => (await (await fetch(`${site}api/recordings?player=quarrelmint`)).json()).total).toBe(0);
});
