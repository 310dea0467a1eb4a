import type { Page, Route } from 'playwright-core';
import { expect, inject, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { drawn, seek, settledIn3d } from './support/chromium';
import { END, frameOf, GameServer, startOf, stroll } from './support/GameServer';
import { awaitRecording } from './support/processes';
import { button, visitor } from './support/visitors';

const site = inject('site');
const TERRAIN = { game: 'arma3', worldName: 'ridge', terrain: { bounds: [0, 0, 1280, 1280], probes: [7] } };

/** A plain 10 m up, which a ridge 50 m higher crosses at 800 m east. */
const heightAt = (east: number) => 10 + Math.max(0, 50 - Math.abs(east - 800) / 2);

async function survey(): Promise<void> {
  for (let piece: object | undefined; ; ) {
    const reply = await fetch(`${site}api/session/survey`, {
      method: 'POST',
      body: JSON.stringify({ ...TERRAIN, piece }),
    });
    const [number, layer, west, , step, columns, rows] = (await reply.json()).want;
    if (number === undefined) return;
    piece = [
      { number, grid: [0, 12_800, 1], places: [['Château <b>', 'village', 3000, 4000]] },
      {
        number,
        heights: Array.from({ length: columns * rows }, (_, at) => 10 * heightAt(west + (at % columns) * step)),
      },
      { number, buildings: [[10_400, 9600, 200, 200, 0]] },
    ][layer];
  }
}

async function pixelOf(page: Page, east: number, north: number): Promise<[number, number]> {
  const { camera } = await drawn(page);
  const { x, y, width, height } = (await page.locator('.map').boundingBox()) as DOMRect;
  return [
    x + width / 2 + (east - camera.east) / camera.metresPerPixel,
    y + height / 2 - (north - camera.north) / camera.metresPerPixel,
  ];
}

async function mapColourAt(page: Page, east: number, north: number): Promise<string> {
  return page.locator('.backdrop-canvas').evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      return String(canvas.getContext('2d')?.getImageData(x - left, y - top, 1, 1).data);
    },
    await pixelOf(page, east, north),
  );
}

test('a recording from before the survey gets the map, its grid, its heights and its places', async () => {
  await new GameServer(site).send(...stroll('On the ridge', TERRAIN), END);
  const id = await awaitRecording(site, { title: 'On the ridge' });
  await survey();
  const page = await visitor({ colorScheme: 'light' });
  await page.goto(`${site}r/${id}?view=900,950,1`);

  const building = '180,174,167,255';
  await expect.poll(() => mapColourAt(page, 1048, 968)).toBe(building);
  expect(await mapColourAt(page, 1052, 968)).not.toBe(building);
  expect(await mapColourAt(page, 1048, 972)).not.toBe(building);

  await page.mouse.move(...(await pixelOf(page, 762, 955)));
  await expect.poll(() => page.locator('.map-readout').textContent()).toBe('0076 0032 · 41 m');

  await button(page, 'Ruler').click();
  await page.mouse.move(...(await pixelOf(page, 1000, 950)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 600, 950)), { steps: 2 });
  await page.mouse.up();
  const reading = () => page.getByRole('region', { name: 'Ruler' }).textContent();
  await expect.poll(reading).toMatch(/^400 m 270° 4800 mils levelBehind the ground from 10\d m/);
  await page.mouse.click(...(await pixelOf(page, 800, 850)));
  await page.mouse.click(...(await pixelOf(page, 1100, 850)));
  await expect.poll(reading).toMatch(/^300 m 090° 1600 mils 50 m downIn line of sight/);
  expect((await drawn(page)).camera).toEqual({ east: 900, north: 950, metresPerPixel: 1 });

  await button(page, 'Find a place').click();
  await page.getByLabel('Place or grid reference').fill('chateau');
  await page.getByRole('button', { name: 'Château <b> 003 008' }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await drawn(page)).camera).toMatchObject({ east: 300, north: 400 });

  await button(page, 'Base map').click();
  await page.getByLabel('None', { exact: true }).check();
  await page.locator('.backdrop-canvas').waitFor({ state: 'hidden' });
  await expect.poll(() => page.url()).toContain('base=none');

  await page.goto(`${site}?q=ridge`);
  const preview = page.locator('.recording', { hasText: 'On the ridge' }).locator('.preview canvas');
  const opacity = (canvas: HTMLCanvasElement) =>
    canvas.getContext('2d')?.getImageData(canvas.width * 0.75, canvas.height / 4, 1, 1).data[3];
  await expect.poll(() => preview.evaluate(opacity), { message: 'the map under its routes in the list' }).toBe(255);

  // So does an OCAP file from the viewer's disk, which also gets verdicts.
  const unit = (id: number, side: string) => {
    const positions = [1, 1 - id].map((alive) => [[1000, 900 + 100 * id, 0], 0, alive, 0]);
    return { id, type: 'unit', name: `Of the ${side}`, side, isPlayer: 1, startFrameNum: 0, positions };
  };
  const entities = [unit(0, 'WEST'), unit(1, 'EAST')];
  const json = JSON.stringify({ worldName: 'Ridge', entities, events: [[1, 'killed', 1, [0, 'Rifle'], 100]] });
  const choose = (text: string) =>
    page.locator('input[type=file]').setInputFiles({ name: 'raid.json', mimeType: '', buffer: Buffer.from(text) });
  await page.goto(`${site}open`);
  await choose('[]');
  await page.getByText('not a recording').waitFor();
  await choose(json);
  await expect.poll(() => mapColourAt(page, 1044, 964)).toBe(building);
  await seek(page, 1);
  await page.getByRole('tab', { name: 'Scores' }).click();
  await page.getByRole('tabpanel').getByText('Of the WEST').waitFor();
});

test('the ridge hides ground and enemies, until one walks over it', async () => {
  await survey();
  const unit = (id: number, side: string, east: (frame: number) => number) => {
    const positions = Array.from({ length: 141 }, (_, frame) => [
      [east(frame), 500, 0],
      90,
      id === 1 && frame === 140 ? 0 : 1,
      0,
    ]);
    return { id, type: 'unit', name: `Number ${id}`, side, isPlayer: 1, startFrameNum: 0, positions };
  };
  const entities = [
    unit(0, 'WEST', () => 1100),
    unit(1, 'EAST', (frame) => 600 + 2 * frame),
    unit(2, 'EAST', () => 500),
  ];
  const events = [[140, 'killed', 1, [0, 'Rifle'], 220]];
  const json = JSON.stringify({ worldName: 'Ridge', captureDelay: 1, entities, events });
  const page = await visitor();
  await page.goto(`${site}open`);
  await page.locator('input[type=file]').setInputFiles({ name: 'over.json', mimeType: '', buffer: Buffer.from(json) });
  await drawn(page);
  const names = async () => (await drawn(page)).entities.map(({ name }) => name);
  const greenAt = async (east: number) =>
    page.locator('.mission-canvas').evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return canvas.getContext('2d')?.getImageData(x - left, y - top, 1, 1).data[1];
      },
      await pixelOf(page, east, 435),
    );

  await button(page, 'What could they see?').click();
  await button(page, 'Pick a point').click();
  await page.mouse.click(...(await pixelOf(page, 950, 435)));
  await expect.poll(() => greenAt(850)).toBeGreaterThan(200);
  expect(await greenAt(750)).toBeLessThan(50);

  await page.getByLabel('As one side knew it').selectOption('WEST');
  await expect.poll(names).toEqual(['Number 0']);
  await seek(page, 120);
  await expect.poll(names).toEqual(['Number 0', 'Number 1']);
  await expect.poll(() => page.url()).toMatch(/sight=9\d\d_4\d\d&knew=WEST/);
  await expectAccessible(page);
  await button(page, 'Close sight').click();
  await expect.poll(names).toHaveLength(3);

  await page.evaluate(() => {
    history.pushState(null, '', `${location.pathname}?incident=1-140000`);
    dispatchEvent(new PopStateEvent('popstate'));
  });
  const said = () => page.getByRole('region', { name: 'Line of sight' }).textContent();
  await expect
    .poll(said)
    .toMatch(
      /In line of sight.*Exposed to each other(At least )?4\d s.*Attacker faced them0 of.*Victim faced them4\d of/,
    );
});

test('a picture and a clip have the map from their first frame on, also over plain HTTP, and move nothing', async () => {
  await new GameServer(site).send(...stroll('By the <barn>', TERRAIN), END);
  const id = await awaitRecording(site, { title: 'By the <barn>' });
  await survey();
  const page = await visitor({ colorScheme: 'light', hasTouch: true, viewport: { width: 390, height: 720 } });
  await page.goto(`${site}r/${id}?t=1&loop=1,2&view=1040,960,300,200&hide=grid`);
  await button(page, 'Save a picture or a clip').click();
  const dialog = page.getByRole('dialog');
  const { ms, camera } = await drawn(page);

  /** What the browser reads in the finished file. The building lies in the middle of its map. */
  async function expectFile(seconds?: number): Promise<void> {
    const read = await dialog.locator('img, video').evaluate(async ({ src, localName }: HTMLVideoElement) => {
      const media = Object.assign(document.createElement(localName) as HTMLVideoElement, { src, preload: 'auto' });
      await new Promise((resolve) => media.addEventListener(localName === 'img' ? 'load' : 'canplaythrough', resolve));
      const context = new OffscreenCanvas(768, 576).getContext('2d');
      context?.drawImage(media, 0, 0, 768, 576);
      return { seconds: media.duration, colour: [...(context?.getImageData(384, 226, 1, 1).data ?? [])] };
    });
    expect(read.colour).toEqual([180, 174, 167, 255].map((channel) => expect.closeTo(channel, -1.3)));
    if (seconds) expect(read.seconds).toBeCloseTo(seconds, 0);
    await dialog.getByRole('button', { name: 'Back' }).click();
  }
  async function download(what: string): Promise<string> {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, what).click()]);
    return file.suggestedFilename();
  }

  expect(await download('Save picture')).toBe('By-the-barn-0-01.png');
  await expectFile();
  await expectAccessible(page);

  // It is cancelled while its encoder is on the way.
  const held = new Promise<Route>((resolve) => void page.route('**/webCodecs-*', resolve, { times: 1 }));
  await button(page, 'Save clip').click();
  await button(page, 'Cancel').click();
  await (await held).continue();

  expect(await download('Save clip')).toMatch(/^By-the-barn-0-01\.(mp4|webm)$/);
  await expectFile(1);

  // As over plain HTTP, but with a share sheet, which this browser lacks.
  await page.evaluate(() => {
    Reflect.deleteProperty(window, 'VideoEncoder');
    navigator.canShare = () => true;
    navigator.share = async (data) => void sessionStorage.setItem('shared', data?.files?.[0].type ?? '');
  });
  await button(page, 'Save clip').click();
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem('shared'))).toMatch(/^video\//);
  await expectFile(1);
  expect(await drawn(page)).toMatchObject({ ms, camera });
});

test('the 3D view stands on the ridge, picks whoever is clicked, and gives the map back', async () => {
  const entities = [
    { id: 1, type: 'unit', name: 'Climber', side: 'WEST', isPlayer: 1 },
    { id: 2, type: 'unit', name: 'Walker', side: 'WEST', isPlayer: 1 },
    { id: 3, type: 'unit', name: 'Jumper', side: 'EAST', isPlayer: 1 },
  ];
  // In a row from west to east: on the crest, on the plain, and 90 m over it.
  const rows = [
    [1, 80_000, 50_000, 6000, 0],
    [2, 92_000, 50_000, 1000, 0],
    [3, 96_000, 50_000, 10_000, 0],
  ];
  const frames = [frameOf(0, rows), frameOf(1, rows)];
  await new GameServer(site).send(startOf('In the round', TERRAIN), { kind: 'entities', entities }, ...frames, END);
  const link = `${site}r/${await awaitRecording(site, { title: 'In the round' })}?view=880,500,1&mode=3d`;
  await survey();
  const page = await visitor({ viewport: { width: 900, height: 520 } });
  await page.goto(link);
  const heights = async () => (await settledIn3d(page)).entities.map(({ pixel }) => -pixel[1]);
  await expect.poll(async () => (await heights())[0] - (await heights())[1], { timeout: 60_000 }).toBeGreaterThan(35);
  const [climber, , jumper] = await heights();
  expect(jumper).toBeGreaterThan(climber + 25);
  expect(await page.evaluate(() => performance.getEntriesByName('hotwash:first-3d-frame').length)).toBe(1);

  const [x, y] = (await drawn(page)).entities[0].pixel;
  await page.locator('.map').click({ position: { x, y } });
  await expect.poll(() => page.url()).toContain('select=1');
  await page.keyboard.press('3');
  await page.locator('.mission-canvas').waitFor();
  await expect.poll(async () => (await drawn(page)).load).toBeUndefined();
  expect((await drawn(page)).camera).toMatchObject({ metresPerPixel: 1 });

  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string) {
        return kind === '2d' ? getContext.call(this, kind) : null;
      },
    });
  });
  await page.goto(link);
  await page.getByText('3D needs WebGL 2').waitFor();
  expect((await drawn(page)).entities).toHaveLength(3);
});
