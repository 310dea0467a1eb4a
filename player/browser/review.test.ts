import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import type { Debrief } from '../src/debrief/types';
import { type Area, areaOf } from '../src/rendering/framing';
import { COLOURS } from '../src/review/notes/types';
import { expectAccessible } from './support/axe';
import { drawn, seek } from './support/chromium';
import { asAdmin, serve } from './support/processes';
import { admin, button, visitor } from './support/visitors';

const DESK = { viewport: { width: 900, height: 560 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const POINTER = '#ff4fd8';

const data = mkdtempSync(join(tmpdir(), 'hotwash-review-'));
let server: Awaited<ReturnType<typeof serve>>;
const link = () => `${server.url}r/${inject('battleId')}`;
const notes = async () => (await asAdmin(`${server.url}api/recordings/${inject('battleId')}/notes`)).json();

beforeAll(async () => {
  server = await serve({ HOTWASH_DATA: data });
  await asAdmin(`${server.url}api/recordings`, { method: 'POST', body: readFileSync(inject('packageFile')) });
});
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

const order = async () =>
  (await (await asAdmin(`${server.url}api/recordings/${inject('battleId')}/notes/order`)).json()).order;
const secondsOf = (page: Page) => () => page.evaluate(() => window.hotwash?.frame()?.seconds);

async function open(page: Page, address: string): Promise<Page> {
  await page.goto(address);
  await drawn(page);
  return page;
}

/** Resolves to the link that the presenter is given to share. */
async function present(page: Page, name: string): Promise<string> {
  await button(page, 'Present').click();
  await page.getByLabel('Your name').fill(name);
  const shared = await page.getByLabel('Link to the room').inputValue();
  await page.keyboard.press('Escape');
  return shared;
}

async function mapOf(page: Page) {
  const box = await page.getByRole('img', { name: 'Map' }).boundingBox();
  if (!box) throw new Error('There is no map');
  return {
    ...box,
    at: (right: number, down: number) => [box.x + right * box.width, box.y + down * box.height] as const,
  };
}

/** Presses and moves through places given as shares of the map, and does not let go. */
async function trace(page: Page, ...places: [number, number][]): Promise<void> {
  const { at } = await mapOf(page);
  for (const [index, place] of places.entries()) {
    await page.mouse.move(...at(...place), { steps: 2 });
    if (index === 0) await page.mouse.down();
  }
}

/** Whether the map has any of exactly this colour. */
function shows(page: Page, colour: string): () => Promise<boolean> {
  return () =>
    page.locator('.mission-canvas').evaluate((canvas: HTMLCanvasElement, hex) => {
      const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
      return new Int32Array(pixels ?? []).includes((255 << 24) | (blue << 16) | (green << 8) | red);
    }, colour);
}

async function groundOf(page: Page): Promise<Area> {
  const [{ camera }, { width, height }] = [await drawn(page), await mapOf(page)];
  return { ...camera, width: width * camera.metresPerPixel, height: height * camera.metresPerPixel };
}

/** The page has the area's centre, and just enough ground to hold all of it. */
async function expectGround(page: Page, area: () => Promise<Area>): Promise<void> {
  await expect
    .poll(async () => {
      const [own, led] = [await groundOf(page), await area()];
      return [
        own.east - led.east,
        own.north - led.north,
        10 * Math.min(own.width / led.width, own.height / led.height),
      ];
    })
    .toEqual([expect.closeTo(0, 1), expect.closeTo(0, 1), expect.closeTo(10, 1)]);
}

const expectSameGround = (follower: Page, presenter: Page) => expectGround(follower, () => groundOf(presenter));

test('three viewers follow a presenter, through a look around, a reload, a handover and a restart', async () => {
  const presenter = await open(await visitor(DESK), `${link()}?t=300`);
  const shared = await present(presenter, 'Sunray');
  expect(shared).toMatch(/\?room=[0-9a-f]{16}$/);
  const [desk, phone] = await Promise.all([DESK, PHONE].map(async (screen) => open(await visitor(screen), shared)));

  await seek(presenter, 450.25);
  await presenter.keyboard.press('m');
  await presenter.keyboard.press(']');
  await presenter.keyboard.press('d');
  const late = await open(await visitor({ viewport: { width: 800, height: 400 } }), shared);
  for (const follower of [desk, phone, late]) {
    await expect.poll(secondsOf(follower)).toBe(450.25);
    await expectSameGround(follower, presenter);
    await follower.waitForURL(/labels=none.*speed=2.*room=/);
  }
  await presenter.mouse.move(...(await mapOf(presenter)).at(0.5, 0.5));
  await expect.poll(shows(phone, POINTER)).toBe(true);

  // What no link holds.
  await button(presenter, 'Ruler').click();
  await trace(presenter, [0.3, 0.5], [0.5, 0.6]);
  await presenter.mouse.up();
  const reading = (page: Page) => page.locator('.ruler-card .reading b').allTextContents();
  await expect
    .poll(async () => [await reading(phone), await reading(presenter)])
    .toSatisfy(([own, led]) => led.length === 2 && `${own}` === `${led}`);
  await presenter.keyboard.press('Escape');
  await phone.locator('.ruler-card').waitFor({ state: 'detached' });
  await presenter.keyboard.press('t');
  await presenter.getByRole('searchbox').fill('a');
  await presenter.getByRole('row').last().scrollIntoViewIfNeeded();
  await expect.poll(() => phone.getByRole('searchbox').inputValue()).toBe('a');
  const isAtEnd = (table: Element) =>
    table.scrollTop > 0 && table.scrollHeight - table.scrollTop - table.clientHeight < 9;
  await expect.poll(() => phone.locator('.statistics .scrolling').evaluate(isAtEnd)).toBe(true);
  await button(presenter, 'Back').click();

  await presenter.keyboard.press('r');
  await presenter.keyboard.press(' ');
  await expect.poll(secondsOf(phone)).toBeLessThan(450);
  await presenter.keyboard.press(' ');
  await button(presenter, 'Play').waitFor();
  await expect.poll(async () => (await secondsOf(phone)()) === (await secondsOf(presenter)())).toBe(true);

  await desk.keyboard.press('Home');
  await trace(late, [0.6, 0.7], [0.4, 0.7]);
  await late.mouse.up();
  await button(late, 'Rejoin').waitFor();
  await seek(presenter, 600);
  await expect.poll(secondsOf(phone)).toBe(600);
  expect(await secondsOf(desk)()).toBe(0);
  await button(desk, 'Rejoin Sunray').click();
  await expect.poll(secondsOf(desk)).toBe(600);
  await late.close();

  // The presenter may not write, so this is a sketch.
  await button(presenter, 'Draw').click();
  await trace(presenter, [0.5, 0.5], [0.8, 0.8]);
  await expect.poll(shows(phone, COLOURS.yellow)).toBe(true);
  await presenter.mouse.up();
  expect(await button(phone, 'Draw').count()).toBe(0);

  await presenter.reload();
  await expect.poll(shows(presenter, COLOURS.yellow)).toBe(true);
  await presenter.getByRole('button', { name: /^Presenting/ }).click();
  await expect.poll(() => presenter.getByRole('button', { name: /^Hand over/ }).count()).toBe(2);
  await expectAccessible(presenter);
  await desk.getByRole('button', { name: /^Following Sunray/ }).click();
  await desk.getByLabel('Your name').fill('Two');
  await button(presenter, 'Hand over to Two').click();
  await desk.getByRole('button', { name: /^Presenting/ }).waitFor();

  await server.stop();
  await phone.getByText('Reconnecting').waitFor();
  await seek(desk, 610);
  server = await serve({ HOTWASH_DATA: data, LISTEN_ADDR: new URL(server.url).host });
  for (const follower of [presenter, phone]) await expect.poll(secondsOf(follower)).toBe(610);
  await expect.poll(shows(phone, COLOURS.yellow)).toBe(true);
  expect((await notes()).drawings).toEqual([]);

  // The highlights have a speed of their own, which does not outlast them.
  await desk.keyboard.press('Escape');
  await desk.waitForFunction(() => !(document.activeElement instanceof HTMLInputElement));
  await desk.keyboard.press('h');
  await presenter.waitForURL(/ownSpeed=2/);
  await button(presenter, 'Take the lead').click();
  for (const page of [presenter, desk, phone]) {
    await page.waitForURL(/&speed=2&chapter/);
    await button(page, 'Play').waitFor();
  }

  // A screen of another shape passes on the ground that it was given.
  await expectSameGround(phone, presenter);
  const { camera } = await drawn(presenter);
  await presenter.getByRole('button', { name: /^Hand over to Guest/ }).click();
  await phone.getByRole('button', { name: /^Presenting/ }).waitFor();
  await seek(phone, (await drawn(phone)).seconds + 1);
  await expect.poll(secondsOf(presenter)).toBe((await drawn(phone)).seconds);
  expect((await drawn(presenter)).camera.metresPerPixel).toBeCloseTo(camera.metresPerPixel, 2);
});

test('an admin draws and bookmarks, a room sees it at once, and it is kept for everyone', async () => {
  const author = await open(await admin(server.url, { ...DESK, hasTouch: true }), `${link()}?t=100`);
  const member = await open(await visitor(DESK), await present(author, 'Zero'));
  const shapes = async () => (await notes()).drawings.map(({ shape }: { shape: string }) => shape);
  const draw = async (tool: string, colour: string, ...places: [number, number][]) => {
    await button(author, tool).click();
    await button(author, colour).click();
    await trace(author, ...places);
    await author.mouse.up();
  };

  await button(author, 'Draw').click();
  await draw('Area', 'green', [0.5, 0.5], [0.8, 0.5], [0.8, 0.8], [0.5, 0.8]);
  await draw('Arrow', 'blue', [0.2, 0.6], [0.4, 0.6]);
  await draw('Text', 'yellow', [0.6, 0.35]);
  await author.keyboard.type('<b>SBF</b> here\n');

  const { at } = await mapOf(author);
  const fingers = await author.context().newCDPSession(author);
  const touch = async (...course: (readonly [number, number])[]) => {
    for (const [index, [x, y]] of course.entries())
      await fingers.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y }],
      });
  };
  const lift = () => fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button(author, 'Line').click();
  await button(author, 'red').click();
  await touch(at(0.1, 0.7), at(0.2, 0.8), at(0.3, 0.7));
  await expect.poll(shows(member, COLOURS.red)).toBe(true);
  await lift();
  await expect.poll(shapes).toEqual(['area', 'arrow', 'text', 'line']);
  const { camera } = await drawn(author);
  const [, arrow, text] = (await notes()).drawings;
  expect(arrow.points[1][0]).toBeCloseTo(camera.east - 0.1 * (await mapOf(author)).width * camera.metresPerPixel, -1);
  expect(text).toMatchObject({ text: '<b>SBF</b> here', toMs: text.fromMs + 60_000 });

  await draw('Eraser', 'red', [0.3, 0.6]);
  await expect.poll(shows(member, COLOURS.blue)).toBe(false);
  await author.keyboard.press('Control+z');
  await expect.poll(shows(member, COLOURS.blue)).toBe(true);

  // A name is given, moved and changed by touch, and the debrief that is open takes it up.
  const { kills }: Debrief = await (await asAdmin(`${server.url}api/recordings/${inject('battleId')}/debrief`)).json();
  const [east, north] = kills[0].at ?? expect.fail();
  const labels = async () => (await drawn(member)).labels;
  const { width, height } = await mapOf(author);
  const fight = at(
    0.5 + (east - camera.east) / camera.metresPerPixel / width,
    0.5 - (north - camera.north) / camera.metresPerPixel / height,
  );
  await button(author, 'Stop drawing').tap();
  await button(author, 'Name a place').tap();
  await touch(at(0.2, 0.9)).then(lift);
  await author.keyboard.type('the mill\n');
  await expect.poll(labels).toContain('the mill');
  await button(author, 'Name a place').tap();
  await touch(at(0.2, 0.9), at(0.3, 0.8), fight).then(lift);
  await expect.poll(async () => (await notes()).places[0].at[0]).toBeCloseTo(east, -2);
  await touch(fight).then(lift);
  await author.keyboard.type('the <b>sawmill\n');
  await member.getByRole('tabpanel').getByText('the <b>sawmill').first().waitFor();
  await button(member, 'Find a place').click();
  await member.locator('#place-search input').fill('SAW');
  await member.locator('#place-search').getByText('the <b>sawmill').waitFor();
  expect(await button(member, 'Name a place').count()).toBe(0);

  // A save that fails loses nothing.
  await author.route('**/notes/bookmarks/*', (route) => route.abort(), { times: 1 });
  await author.getByRole('tab', { name: 'Notes' }).click();
  for (const shown of [false, true]) {
    await author.getByLabel('Show on the map').setChecked(shown);
    await expect.poll(shows(member, COLOURS.blue)).toBe(shown);
  }
  await button(author, 'Bookmark this moment').click();
  await author.keyboard.type('Smoke was <i>early</i>');
  await button(author, 'Sustain').click();
  await expectAccessible(author);
  await button(author, 'Save').click();
  await button(author, 'Try again').click();
  await seek(author, 161);
  await expect.poll(shows(member, COLOURS.green)).toBe(false);

  await open(member, link());
  await member.getByRole('tab', { name: 'Notes' }).click();
  await member.getByRole('list', { name: 'Bookmarks' }).getByText('Smoke was <i>early</i>').waitFor();
  expect(await button(member, 'Delete the bookmark').count()).toBe(0);
  await member.getByRole('button', { name: /^Sustain at 1:40/ }).click();
  await expect.poll(secondsOf(member)).toBe(100);
  await expect.poll(shows(member, COLOURS.green)).toBe(true);
});

test('a leader shapes the running order and presents it, and a phone follows each step', async () => {
  const leader = await open(await admin(server.url, DESK), `${link()}?t=300&heat=deaths`);
  const phone = await open(await visitor(PHONE), await present(leader, 'Zero'));
  const titles = async () => (await order()).steps.map(({ title }: { title: string }) => title);
  const proposed = await titles();
  await leader.getByRole('tab', { name: 'Review' }).click();

  await button(leader, 'Add view').click();
  await leader.getByLabel('Title').fill('The <b>ford</b>');
  await leader.getByRole('textbox', { name: 'Note' }).fill('Who had the smoke?');
  await leader.getByRole('checkbox', { name: 'Drawn plan' }).check();
  await button(leader, 'Move “The <b>ford</b>”').press('Home');
  await button(leader, 'Edit “The <b>ford</b>”').click();
  await button(leader, 'Move “The result”').dragTo(button(leader, 'Move “The <b>ford</b>”'), {
    targetPosition: { x: 9, y: 2 },
  });
  await button(leader, `Drop “${proposed[1]}”`).click();
  const shaped = ['The result', 'The <b>ford</b>', ...proposed.slice(2)];
  await expect.poll(titles).toEqual(shaped);
  await button(leader, 'Go back to Hotwash’s order').click();
  await expect.poll(titles).toEqual(proposed);
  await expectAccessible(leader);
  await button(leader, 'Undo').click();
  await expect.poll(titles).toEqual(shaped);

  await button(leader, 'Draw').click();
  await button(leader, 'Draw the plan').click();
  await button(leader, 'red').click();
  await trace(leader, [0.3, 0.6], [0.6, 0.6]);
  await leader.mouse.up();
  await leader.keyboard.press('Escape');

  await button(leader, 'Present the steps').click();
  const caption = phone.getByRole('region', { name: 'Step' });
  await caption.getByRole('heading', { name: 'The result' }).waitFor();
  await expect.poll(shows(phone, COLOURS.red)).toBe(false);
  await leader.keyboard.press('PageDown');
  await caption.getByText('Who had the smoke?').waitFor();
  await phone.getByRole('region', { name: 'Heat map' }).waitFor();
  await expect.poll(secondsOf(phone)).toBe(300);
  await expect.poll(shows(phone, COLOURS.red)).toBe(true);
  for (const page of [leader, phone]) await expectGround(page, async () => areaOf((await order()).steps[1].box));
  expect(await leader.getByRole('tab').count()).toBe(0);
  await leader.keyboard.press('Escape');
  await caption.waitFor({ state: 'detached' });
});

test('a referee finds who fired first, and the ruling is presented and reported', async () => {
  const api = `${server.url}api/recordings/${inject('battleId')}`;
  const { kills }: Debrief = await (await asAdmin(`${api}/debrief`)).json();
  const kill = kills.find(({ cause, victim }) => cause === 'enemy' && !victim.vehicle);
  const parties = `p${kill?.attacker?.entity}.0-p${kill?.victim.entity}.0`;
  const page = await open(await admin(server.url, DESK), `${link()}?referee=fire-${parties}`);

  await page.getByRole('button', { name: `${kill?.attacker?.name} killed ${kill?.victim.name}` }).click();
  await expect.poll(secondsOf(page)).toBeCloseTo(kill?.seconds ?? -1, 1);
  await page.getByText('Give a ruling').click();
  await page.getByLabel('Ruling').fill('A fair fight.');
  await expectAccessible(page);
  await button(page, 'Save as a step').click();
  await expect.poll(async () => (await order()).steps.at(-1)?.comment).toBe('Ruling: A fair fight.');

  await page.goto(`${link()}?step=${(await order()).steps.at(-1).id}`);
  await page.getByRole('region', { name: 'Step' }).getByText('Ruling: A fair fight.').waitFor();
  await page.getByRole('list', { name: 'Evidence, in order of time' }).waitFor();
  expect(await (await asAdmin(`${api}/report`)).text()).toContain('Ruling: A fair fight.');
});
