import { expect, inject, test } from 'vitest';
import type { PersonStory } from '../src/debrief/person/types';
import type { Debrief } from '../src/debrief/types';
import { expectAccessible } from './support/axe';
import { drawn, seek } from './support/chromium';
import { END, frameOf, GameServer, startOf, stroll } from './support/GameServer';
import { awaitRecording } from './support/processes';
import { admin, button, visitor } from './support/visitors';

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
  await page.getByRole('link', { name: 'Before the promotion', exact: true }).waitFor();
  await expectAccessible(page);

  await button(page, 'Anonymise…').click();
  expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  await button(page, 'Anonymise for good').click();
  await page.getByLabel('Find a player').fill('quarrelmint');
  await page.getByText('Nobody is found').waitFor();
  await expect.poll(async () => (await (await fetch(`${site}api/recordings?player=quarrelmint`)).json()).total).toBe(0);
});

test('a member finds their name, is remembered, and goes from their page to their moments', async () => {
  const api = `${site}api/recordings/${inject('battleId')}`;
  const debrief: Debrief = await (await fetch(`${api}/debrief`)).json();
  const index = debrief.players.findIndex(({ kills, deaths }) => kills && deaths);
  const story: PersonStory = await (await fetch(`${api}/debrief/players/${index}`)).json();
  await expect.poll(async () => (await (await fetch(`${api}/players`)).json())[story.key]).toBeDefined();
  const page = await visitor({ viewport: { width: 390, height: 720 } });

  await page.goto(`${site}?q=${encodeURIComponent(story.name)}`);
  await button(page, 'This is me').first().click();
  await page.goto(site);
  await page.getByRole('link', { name: 'My operation', exact: true }).first().click();
  await page.getByText(story.headline).waitFor();
  await expect.poll(async () => (await drawn(page)).seconds).toBe(story.peakSeconds - 8);
  expect(await page.locator('.person-marks .death').count()).toBe(debrief.players[index].deaths);
  await expectAccessible(page);

  await button(page, 'Play my highlights').click();
  await page.getByRole('heading', { name: story.highlights[0].title }).waitFor();
  await button(page, 'Close the chapter').click();
  await page.locator('.person-page .death').last().click();
  await page.waitForURL(/incident=/);

  await page.goto(`${site}players?id=${(await (await fetch(`${api}/players`)).json())[story.key]}`);
  await page
    .getByRole('region', { name: 'Personal bests' })
    .getByRole('link', { name: /^Kills/ })
    .click();
  await page.getByRole('list', { name: `Kills: ${story.name}` }).waitFor();
});

test('Forces finds someone who joins later, and following them outlasts a jump to an event', async () => {
  const unit = (id: number, name: string, side: string) => ({ id, type: 'unit', name, side, isPlayer: 1 });
  await new GameServer(site).send(
    startOf('Better late'),
    {
      kind: 'entities',
      entities: [unit(1, 'Punctual', 'WEST'), unit(2, 'Target', 'EAST'), unit(3, 'Latecomer', 'WEST')],
    },
    ...Array.from({ length: 30 }, (_, second) =>
      frameOf(second, [
        [1, 100_000, 100_000, 0, 90],
        [2, 110_000, 100_000, 0, 90],
        ...(second < 10 ? [] : [[3, 200_000, 150_000, 0, 90]]),
      ]),
    ),
    { kind: 'events', events: [{ type: 'killed', frame: 20, ms: 20_000, victim: 2, attacker: 1 }] },
    END,
  );
  const page = await visitor();
  await page.goto(`${site}r/${await awaitRecording(site, { q: 'Better late' })}?t=0`);
  await page.getByRole('tab', { name: 'Forces' }).click();
  await page.getByLabel('Find a person').fill('latec');
  await page.getByRole('button', { name: /Latecomer.*Joins at 0:10/ }).click();
  await expect.poll(async () => (await drawn(page)).seconds).toBe(10);

  await button(page, 'Follow').click();
  await page.getByRole('tab', { name: 'Events' }).click();
  await page.getByRole('button', { name: /Punctual.*killed.*Target/ }).click();
  await expect.poll(async () => (await drawn(page)).camera.metresPerPixel).toBeGreaterThan(1);
  expect((await seek(page, 25)).camera).toMatchObject({ east: 2000, north: 1500 });
  expect(await button(page, 'Follow').getAttribute('aria-pressed')).toBe('true');
});
