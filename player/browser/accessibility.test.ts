import { inject, onTestFinished, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { drawn } from './support/chromium';
import { END, GameServer, stroll } from './support/GameServer';
import { truth } from './support/truth';
import { act, admin, button, visitor } from './support/visitors';

const site = inject('site');
const link = `${site}r/${inject('battleId')}?t=600&select=1`;
const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true };

test('the library, its menu, dialogs and status', async () => {
  const game = new GameServer(site);
  await game.send(...stroll('Night patrol'), { kind: 'nonsense that earns a warning' });
  onTestFinished(() => game.send(END));
  const page = await admin(site);
  await page.goto(`${site}?q=i`);
  await button(page, 'Filters').click();
  await button(page, `Actions for ${truth.info.title}`).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  for (const action of ['Edit…', 'Who may watch…']) {
    await act(page, 'Night patrol', action);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }

  await page.setViewportSize(PHONE.viewport);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Status' }).click();
  await page.getByRole('link', { name: 'Night patrol' }).waitFor();
  await expectAccessible(page);
  await page.goto(`${site}trash?q=none`);
  await page.getByRole('heading', { name: 'No recordings match' }).waitFor();
  await expectAccessible(page);
});

test('the pages that say one thing', async () => {
  const page = await visitor(PHONE);
  for (const [path, name] of [
    ['signin', 'Sign in'],
    ['open', 'Open a recording'],
    ['?file=gone', 'This link leads'],
  ]) {
    await page.goto(site + path);
    await page.getByRole('heading', { name }).waitFor();
    await expectAccessible(page);
  }
});

test('the player, its tabs, layers and help', async () => {
  const page = await visitor();
  await page.goto(link);
  await drawn(page);
  await page.getByRole('tab', { name: 'Events' }).click();
  await page.locator('.row.event').first().waitFor();
  await button(page, 'Layers').click();
  await expectAccessible(page);
  for (const name of ['Forces', 'Details']) {
    await page.getByRole('tab', { name }).click();
    await expectAccessible(page);
  }
  await page.keyboard.press('?');
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page);
});

test('the player on a phone', async () => {
  const page = await visitor(PHONE);
  await page.goto(link);
  await drawn(page);
  await expectAccessible(page);
});
