import type { Page } from 'playwright-core';
import { assert, expect, inject, test } from 'vitest';
import { drawn, seek } from './support/chromium';
import { expectTruth, profileAt, sampleAt, truth } from './support/truth';
import { button, titles, visitor } from './support/visitors';

const site = inject('site');
const link = `${site}r/${inject('battleId')}`;
const LAST = truth.snapshots.length - 1;

const secondsOf = (page: Page) => async () => (await drawn(page)).seconds;

async function watch(query = ''): Promise<Page> {
  const page = await visitor();
  await page.goto(link + query);
  await drawn(page);
  return page;
}

test('a member finds a mission by a player’s name, opens it and plays it to its end', async () => {
  const page = await visitor();
  await page.goto(site);
  const player = truth.entities.map(({ id }) => profileAt(id, 0)).find((profile) => profile.player);
  await page.getByRole('searchbox').fill(player?.name.toUpperCase() ?? '');
  await page.waitForURL(/\?q=/);
  await expect.poll(titles(page)).toEqual([truth.info.title]);
  await expect
    .poll(() => page.locator('.preview img').evaluate((img: HTMLImageElement) => img.naturalWidth))
    .toBeGreaterThan(0);

  await page.getByRole('link', { name: truth.info.title }).click();
  // Their page takes the playhead as it opens.
  await page.locator('.person-page').waitFor();
  expectTruth(await seek(page, 0), 0);

  await page.getByLabel('Speed').selectOption('120');
  await seek(page, LAST - 300);
  await button(page, 'Play').click();
  await expect.poll(secondsOf(page)).toBe(LAST);
  await button(page, 'Play').waitFor();
  expectTruth(await drawn(page), LAST);
});

test('a moment is drawn as it was, however the viewer got there', async () => {
  const page = await watch('?t=450');
  expectTruth(await drawn(page), 450);
  for (const second of [LAST, 1, 700, 299, 450]) expectTruth(await seek(page, second), second);

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('.');
  await expect.poll(secondsOf(page)).toBe(441);
  expectTruth(await drawn(page), 441);

  await page.getByRole('slider', { name: 'Time' }).click();
  await expect.poll(secondsOf(page)).not.toBe(441);
  expect(Math.abs((await drawn(page)).seconds - LAST / 2)).toBeLessThan(5);
});

test('the canvas has each side’s colour where its people are, with north up', async () => {
  const page = await watch('?hide=squads,markers,trails,fire,vehicles,dead&labels=none&t=200');
  for (const [side, channel] of [
    ['WEST', 2],
    ['EAST', 0],
  ] as const) {
    const unit = (await drawn(page)).entities.find((entity) => entity.side === side && entity.life === 'alive');
    const [east, north] = sampleAt(unit?.id ?? -1, 200)?.position.map((centimetres) => centimetres / 100) ?? [];
    // At a metre a pixel, they are 100 pixels to the right of the centre and 50 above it.
    await page.goto(
      `${link}?hide=squads,markers,trails,fire,vehicles,dead&labels=none&t=200&view=${east - 100},${north - 50},1`,
    );
    await drawn(page);
    const pixels = await page
      .locator('.mission-canvas')
      .evaluate((canvas: HTMLCanvasElement) => [
        ...(canvas.getContext('2d')?.getImageData(canvas.width / 2 + 98, canvas.height / 2 - 52, 5, 5).data ?? []),
      ]);
    const mean = (wanted: number) => pixels.reduce((sum, value, at) => (at % 4 === wanted ? sum + value / 25 : sum), 0);
    expect(mean(channel) - mean(2 - channel), side).toBeGreaterThan(60);
  }
});

test('following keeps the camera on a person through death and respawn', async () => {
  const lives = truth.entities.filter(({ id }) => profileAt(id, 0).uid);
  const isSame = (a: { id: number }, b: { id: number }) => profileAt(a.id, 0).uid === profileAt(b.id, 0).uid;
  const second = lives.find(
    (life) => life.firstFrame < LAST - 5 && lives.some((other) => other.id < life.id && isSame(life, other)),
  );
  const first = second && lives.find((life) => isSame(life, second));
  assert(first && second, 'someone respawns in the battle');
  const { name } = profileAt(first.id, 0);

  const page = await watch(`?t=${first.firstFrame + 5}`);
  await page.getByRole('tab', { name: 'Forces' }).click();
  await page.getByRole('searchbox').fill(name);
  await page
    .locator('.row.person')
    .filter({ has: page.getByText(name, { exact: true }) })
    .click();
  await button(page, 'Follow').click();

  for (const life of [first, second]) {
    const at = life.firstFrame + 5;
    const carrier = truth.snapshots[at].samples.find(({ crew }) => crew.some(({ unit }) => unit === life.id));
    const [east, north] = (carrier ?? sampleAt(life.id, at))?.position ?? [0, 0];
    await expect
      .poll(async () => (await seek(page, at)).camera)
      .toMatchObject({ east: expect.closeTo(east / 100, 1), north: expect.closeTo(north / 100, 1) });
  }
});

test('a click on a kill goes to it, the address links to that, and back undoes it', async () => {
  const page = await watch('?t=5&labels=all&hide=trails');
  const kill = truth.events.find(({ detail }) => detail.type === 'killed');
  assert(kill?.detail.victim !== undefined);
  const victim = profileAt(kill.detail.victim, kill.ms / 1000).name;

  await page.getByRole('tab', { name: 'Events' }).click();
  await page
    .locator('.row.event', { hasText: /killed|destroyed|died/ })
    .filter({ hasText: victim })
    .first()
    .click();
  await expect.poll(async () => (await drawn(page)).ms).toBe(kill.ms);

  const other = await visitor();
  await expect
    .poll(async () => {
      await other.goto(page.url());
      const [mine, theirs] = await Promise.all([drawn(page), drawn(other)]);
      const apart = Math.hypot(mine.camera.east - theirs.camera.east, mine.camera.north - theirs.camera.north);
      return apart < 1 && Math.abs(mine.ms - theirs.ms) <= 100;
    })
    .toBe(true);
  expect(other.url()).toMatch(/hide=trails/);

  // A phone shows all of that ground, whichever way it is turned.
  const groundOf = async (viewer: Page) => {
    const [{ camera }, map] = [await drawn(viewer), await viewer.getByRole('img', { name: 'Map' }).boundingBox()];
    return [map?.width ?? 0, map?.height ?? 0].map((pixels) => pixels * camera.metresPerPixel);
  };
  const sent = await groundOf(page);
  for (const size of [
    { width: 390, height: 720 },
    { width: 844, height: 390 },
  ]) {
    await other.setViewportSize(size);
    await expect
      .poll(async () => Math.min(...(await groundOf(other)).map((metres, axis) => metres / sent[axis])))
      .toBeGreaterThan(0.99);
  }

  await page.goBack();
  await expect.poll(secondsOf(page)).toBe(5);
});

test('a link to the player fetches none of the library’s code', async () => {
  const page = await watch();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.includes('ReplayPage'))).not.toEqual([]);
  expect(fetched.filter((name) => name.includes('Library'))).toEqual([]);
});
