import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import type { Page, Route } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { VERDICTS_ENTRY } from '../src/recording/verdicts';
import { expectAccessible } from './support/axe';
import { drawn, seek } from './support/chromium';
import { END, frameOf, GameServer, startOf } from './support/GameServer';
import { asAdmin, awaitRecording } from './support/processes';
import { admin, button, visitor } from './support/visitors';

const site = inject('site');
const folder = mkdtempSync(join(tmpdir(), 'hotwash-verdicts-'));
afterAll(() => rmSync(folder, { recursive: true }));

const MATCH = fileURLToPath(new URL('../../../shared/data/recordings/match-takistan-large.json.gz', import.meta.url));
const FIGURES = ['Kills', 'Vehicle kills', 'Team kills', 'Deaths'];

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const card = (page: Page) => page.getByRole('region', { name: 'Selection' });

async function openPackage(page: Page, zip: Uint8Array): Promise<void> {
  const file = join(folder, 'package.zip');
  writeFileSync(file, zip);
  await page.goto(`${site}open`);
  await page.locator('input[type=file]').setInputFiles(file);
  await drawn(page);
  await seek(page, 1e6);
}

async function remove(id: string): Promise<void> {
  await asAdmin(`${site}api/recordings/${id}`, { method: 'DELETE' });
}

async function download(id: string): Promise<Uint8Array> {
  return new Uint8Array(await (await asAdmin(`${site}api/recordings/${id}/download`)).arrayBuffer());
}

/** Each row as its name and then its FIGURES, less those that are all 0. */
function figuresIn(page: Page, table: string): Promise<string[]> {
  return page.locator(table).evaluate((element: HTMLTableElement, wanted) => {
    const [head, ...rows] = element.rows;
    const titles = [...head.cells].map((cell) => cell.querySelector('abbr')?.title ?? cell.textContent);
    return rows
      .map(({ cells }) => [cells[0].querySelector('.name'), ...wanted.map((title) => cells[titles.indexOf(title)])])
      .map((cells) => cells.map((cell) => cell?.textContent).join('|'))
      .filter((row) => !row.endsWith('|0|0|0|0'))
      .sort();
  }, FIGURES);
}

/** Clicks through the Scores tab, and gives each player's card as `figuresIn` gives their row. */
function cardsOfPlayers(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const cards: string[] = [];
    for (const row of document.querySelectorAll<HTMLElement>('.scores button:not(:has(.tag))')) {
      row.click();
      await new Promise((resolve) => setTimeout(resolve));
      const facts = [...document.querySelectorAll('.card dt')];
      const fact = (name: string) => facts.find((term) => term.textContent === name)?.nextSibling?.textContent ?? '';
      const kills = [/^(\d+)/, /(\d+) vehicle/, /(\d+) team/].map((count) => count.exec(fact('Kills'))?.[1] ?? 0);
      cards.push([document.querySelector('.card h2')?.textContent, ...kills, fact('Deaths')].join('|'));
    }
    return cards.filter((row) => !row.endsWith('|0|0|0|0')).sort();
  });
}

async function expectOneAccount(id: string): Promise<void> {
  const page = await visitor();
  const statistics = async (table: string, name: string) => {
    await page.goto(`${site}r/${id}?stats=${table}`);
    return figuresIn(page, `table[aria-label=${name}]`);
  };
  const [people, sides] = [await statistics('people', 'People'), await statistics('sides', 'Sides')];
  expect(people.length).toBeGreaterThan(5);

  await openPackage(page, await download(id));
  await tab(page, 'Scores');
  expect(await figuresIn(page, '.scores >> nth=0')).toEqual(sides);
  await page.locator('.scores tr:has(.tag)').evaluateAll((rows) => rows.map((row) => row.remove()));
  expect(await figuresIn(page, '.scores >> nth=1')).toEqual(people);
  expect(await cardsOfPlayers(page)).toEqual(people);
}

test('the cards and scores of a downloaded battle agree with its statistics', () =>
  expectOneAccount(inject('battleId')));

test('so do those of a real match', async ({ skip }) => {
  skip(!existsSync(MATCH), `${MATCH} is missing`);
  const body = new FormData();
  body.set('missionName', 'Real match');
  body.set('file', new Blob([gunzipSync(readFileSync(MATCH))]));
  await asAdmin(`${site}api/v1/operations/add`, { method: 'POST', body });
  const id = await awaitRecording(site, { title: 'Real match' });
  onTestFinished(() => remove(id));
  await expectOneAccount(id);
});

test('a package without verdicts lists its kills, and has no scores', async () => {
  const { [VERDICTS_ENTRY]: _, ...entries } = unzipSync(readFileSync(inject('packageFile')));
  const page = await visitor();
  await openPackage(page, zipSync(entries, { level: 0 }));
  await tab(page, 'Events');
  await page.getByText('This package has no verdicts').waitFor();
  await page
    .getByRole('button', { name: / killed / })
    .first()
    .click();
  await tab(page, 'Scores');
  await page.getByText('This package has no verdicts').waitFor();
  await tab(page, 'Forces');
  await page.locator('.row.person').first().click();
  await card(page).getByText('State').waitFor();
  expect(
    await card(page)
      .getByText(/^(Kills|Deaths)$/)
      .count(),
  ).toBe(0);
});

test('a running mission blames a delayed death on its blow, and a trim then leaves it out', async () => {
  const game = new GameServer(site);
  const unit = (id: number, name: string, side: string) => ({ id, type: 'unit', name, side, isPlayer: 1 });
  // Baker is hit at 10 s, lies unconscious, and dies as his own killer at 70 s. His rows turn dead a frame later.
  const frames = (from: number, length: number) =>
    Array.from({ length }, (_, index) => from + index).map((second) =>
      frameOf(second, [
        [1, 120_000, 100_000, 0, 270, 1],
        [2, 100_000, 100_000, 0, 0, second < 10 ? 1 : second <= 70 ? 2 : 0],
      ]),
    );
  const harm = (type: string, frame: number, more: object) => ({
    kind: 'events',
    events: [{ type, frame, ms: frame * 1000, victim: 2, ...more }],
  });
  await game.send(
    startOf('Bleeding'),
    { kind: 'entities', entities: [unit(1, 'Able', 'WEST'), unit(2, 'Baker', 'EAST')] },
    ...frames(0, 11),
    harm('hit', 10, { attacker: 1, weapon: 'M4' }),
  );
  const id = await awaitRecording(site, { title: 'Bleeding' }, 'live');
  const page = await admin(site);
  await page.goto(`${site}r/${id}?select=2`);
  await card(page).getByText('Deaths').waitFor();

  await game.send(...frames(11, 60), harm('killed', 70, { attacker: 2 }), ...frames(71, 20));
  await card(page).getByText('Killed by').waitFor();
  expect((await seek(page, 70)).entities).toMatchObject([{ life: 'alive' }, { life: 'dead' }]);
  await card(page).getByText('Able M4 · 200 m').waitFor();
  await button(page, 'Examine this kill').click();
  await page.getByText('This followed from an earlier hit').waitFor();
  await page.getByText('The game reported: Baker as both victim and attacker').waitFor();
  await expectAccessible(page);
  await button(page, 'Go to the blow, 60 s earlier').click();
  await expect.poll(async () => (await drawn(page)).seconds).toBe(10);
  await button(page, 'Back').click();

  await game.send(END);
  await awaitRecording(site, { title: 'Bleeding' });
  onTestFinished(() => remove(id));
  await page.getByRole('tab', { name: 'Story' }).waitFor();
  await tab(page, 'Details');
  await seek(page, 5);
  await button(page, 'Start here').click();
  await page.getByText('Only the time from 0:05 to 1:30 counts.').waitFor();
  await seek(page, 60);
  await button(page, 'End here').click();
  await page.getByText('Only the time from 0:05 to 1:00 counts.').waitFor();
  await expectAccessible(page);
  await tab(page, 'Events');
  await page.getByText('Not counted: trimmed').waitFor();
  await page.keyboard.press('t');
  await expect.poll(() => figuresIn(page, 'table[aria-label=People]')).toEqual([]);

  const viewer = await visitor();
  await viewer.goto(`${site}r/${id}`);
  expect((await drawn(viewer)).seconds).toBe(5);
  await viewer.keyboard.press('End');
  await expect.poll(async () => (await drawn(viewer)).seconds).toBe(60);
  await viewer.goto(`${site}r/${id}?t=80`);
  expect((await drawn(viewer)).seconds).toBe(80);
  await button(viewer, 'Show trim').click();
  await expect.poll(async () => (await drawn(viewer)).seconds).toBe(60);

  await page.keyboard.press('t');
  await tab(page, 'Details');
  await button(page, 'Clear the trim').click();
  await button(page, 'Show all').waitFor({ state: 'detached' });
});

test('the first frame does not wait for the verdicts, which then take a spectator off the map and out of the view', async () => {
  const game = new GameServer(site);
  const unit = (id: number, name: string) => ({ id, type: 'unit', name, side: 'WEST', isPlayer: 1 });
  const rows = [
    [1, 100_000, 100_000, 0, 0],
    [2, 900_000, 900_000, 10_000_000, 0],
  ];
  const entities = [unit(1, 'Able'), unit(2, 'Watcher')];
  await game.send(startOf('Lobby'), { kind: 'entities', entities }, frameOf(0, rows), frameOf(1, rows), END);
  const id = await awaitRecording(site, { title: 'Lobby' });
  onTestFinished(() => remove(id));

  const page = await visitor();
  const held = new Promise<Route>((resolve) => page.route(`**/${VERDICTS_ENTRY}*`, resolve));
  await page.goto(`${site}r/${id}?t=0&select=1`);
  expect((await drawn(page)).entities).toHaveLength(2);
  await (await held).continue();
  await card(page).getByText('Deaths').waitFor();
  await expect
    .poll(() => drawn(page))
    .toMatchObject({ entities: [{ name: 'Able' }], camera: { east: 1000, north: 1000 } });
});
