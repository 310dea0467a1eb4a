import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, inject, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { drawn } from './support/chromium';
import { asAdmin, serve } from './support/processes';
import { admin, button, visitor } from './support/visitors';

// Nothing that is written is lost: to a double click, a slow server or a reload.

let server: Awaited<ReturnType<typeof serve>>;
const recording = (rest = '') => `${server.url}api/recordings/${inject('battleId')}${rest}`;
const notes = async () => (await asAdmin(recording('/notes'))).json();
const comments = async () => (await notes()).bookmarks.map(({ comment }: { comment: string }) => comment);

beforeAll(async () => {
  server = await serve();
  await asAdmin(`${server.url}api/recordings`, { method: 'POST', body: readFileSync(inject('packageFile')) });
});
beforeEach(async () => {
  const { bookmarks, drawings } = await notes();
  for (const { id } of [...bookmarks, ...drawings]) await asAdmin(recording(`/notes/${id}`), { method: 'DELETE' });
});
afterAll(() => server.stop());

async function openNotes(page: Page): Promise<Page> {
  await page.goto(`${server.url}r/${inject('battleId')}?t=100`);
  await drawn(page);
  await page.getByRole('tab', { name: 'Notes' }).click();
  return page;
}

async function write(page: Page, comment: string): Promise<Locator> {
  await button(page, 'Bookmark this moment').click();
  await page.getByLabel('Comment').fill(comment);
  return button(page, 'Save');
}

/** As slowly as a person, so that the page has changed by the second click. */
async function doubleClick(target: Locator, afterFirst: () => Promise<unknown>): Promise<void> {
  await target.click();
  await afterFirst();
  await target.page().mouse.down({ clickCount: 2 });
  await target.page().mouse.up({ clickCount: 2 });
}

const warnsOnLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('a double click on Save or Delete touches no other note, and a delete can be undone', async () => {
  const page = await openNotes(await admin(server.url));
  const shown = () => page.locator('.bookmark .comment').allTextContents();
  for (const comment of ['One', 'Two', 'Three', 'Four']) await (await write(page, comment)).click();
  await doubleClick(await write(page, 'Five'), () => button(page, 'Bookmark this moment').waitFor());
  await expect.poll(comments).toEqual(['One', 'Two', 'Three', 'Four', 'Five']);

  await doubleClick(button(page, 'Delete the bookmark').first(), () => expect.poll(shown).not.toContain('One'));
  expect(await shown()).toEqual(['Two', 'Three', 'Four', 'Five']);
  await expect.poll(comments).toEqual(['Two', 'Three', 'Four', 'Five']);
  await page.getByText('Bookmark deleted.').waitFor();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect.poll(async () => (await comments()).toSorted()).toEqual(['Five', 'Four', 'One', 'Three', 'Two']);
});

/** Draws an arrow, and resolves to its middle. */
async function drawArrow(page: Page): Promise<[number, number]> {
  const map = await page.getByRole('img', { name: 'Map' }).boundingBox();
  if (!map) throw new Error('There is no map');
  const [x, y] = [map.x + map.width / 2, map.y + map.height / 2];
  await page.mouse.move(x - 100, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y, { steps: 2 });
  await page.mouse.up();
  return [x, y];
}

const drawingsOn = (page: Page) => () => page.getByRole('list', { name: 'Drawings' }).getByRole('listitem').count();

test('a double click with the eraser takes one drawing, and sketches outlive a reload', async () => {
  const page = await openNotes(await visitor());
  await button(page, 'Draw').click();
  await drawArrow(page);
  const middle = await drawArrow(page);
  await expect.poll(drawingsOn(page)).toBe(2);
  await button(page, 'Eraser').click();
  // With their times given, so that a slow machine cannot make two clicks of them.
  const input = await page.context().newCDPSession(page);
  const [[x, y], timestamp] = [middle, Date.now() / 1000];
  for (const clickCount of [1, 2])
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await input.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp });
  await page.getByText('Drawing erased.').waitFor();
  await openNotes(page);
  await expect.poll(drawingsOn(page)).toBe(1);
});

test('a save that hangs shows as unsaved, warns on leaving, and outlives a reload with the next draft', async () => {
  const page = await openNotes(await admin(server.url));
  expect(await warnsOnLeaving(page)).toBe(false);
  await page.route('**/notes/bookmarks/*', () => {}, { times: 1 });
  await (await write(page, 'Held up')).click();
  await page.locator('.bookmark').getByText('Not saved yet').waitFor();
  expect(await warnsOnLeaving(page)).toBe(true);
  await write(page, 'Half a thou');

  page.on('dialog', (dialog) => dialog.accept());
  await openNotes(page);
  await expect.poll(comments).toEqual(['Held up']);
  await page.getByText('Not saved yet').waitFor({ state: 'detached' });
  expect(await page.getByLabel('Comment').inputValue()).toBe('Half a thou');
  expect(await warnsOnLeaving(page)).toBe(true);
  await button(page, 'Cancel').click();
  await expect.poll(() => warnsOnLeaving(page)).toBe(false);
});

test('a save whose answer is lost is sent again by itself, and makes one note', async () => {
  const page = await openNotes(await admin(server.url));
  await page.route('**/notes/bookmarks/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const sentAgain = page.waitForResponse('**/notes/bookmarks/*');
  await (await write(page, 'Once')).click();
  await sentAgain;
  await expect.poll(() => warnsOnLeaving(page)).toBe(false);
  expect(await comments()).toEqual(['Once']);
});

test('in the library, a double click neither hits what comes under it nor sends twice', async () => {
  const page = await admin(server.url);
  await page.goto(server.url);
  const changes: string[] = [];
  page.on('request', (sent) => sent.method() !== 'GET' && changes.push(sent.method()));
  await page.getByRole('button', { name: /^Actions for/ }).click();
  await page.locator(':popover-open').getByText('Delete', { exact: true }).click();

  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/restore', (route) => held.then(() => route.continue()));
  await button(page, 'Undo').dblclick();
  release();
  await page.getByText('Undone.').waitFor();
  expect(changes).toEqual(['DELETE', 'POST']);

  // Wherever a dialog's button comes up, the second half of the click that opened the dialog does not press it.
  await page.getByRole('button', { name: /^Actions for/ }).click();
  await doubleClick(page.locator(':popover-open').getByText('Edit…'), () => button(page, 'Cancel').hover());
  expect(await page.getByRole('dialog').count()).toBe(1);
});
