import type { Page } from 'playwright-core';
import { assert, expect, inject, test } from 'vitest';
import type { Debrief } from '../src/debrief/types';
import { drawn, launchChromium, seek } from './support/chromium';
import { launchFirefox } from './support/firefox';
import { layoutFaults } from './support/layoutFaults';
import { ADMIN_PASSWORD, asAdmin } from './support/processes';
import { expectTruth, truth } from './support/truth';
import { button, enterPassword, visitor } from './support/visitors';

const site = inject('site');
const debrief: Debrief = await (await asAdmin(`${site}api/recordings/${inject('battleId')}/debrief`)).json();

const screen = (width: number, height: number) => ({ width, height });
/** Each ends upright, where the journey goes on. */
const PHONES = [screen(740, 320), screen(844, 390), screen(375, 635), screen(390, 720)];
const SOME = [screen(1280, 800), screen(740, 320), screen(390, 720)];
const LEAST_MAP_PIXELS = 190;

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const stopOf = (page: Page) => page.locator('.sheet').getAttribute('data-stop');

/** Runs in the page. Names what is wrong with the map: too little of it, or one of these entities out of sight. */
async function mapFaults([ids, leastPixels]: readonly [number[], number]): Promise<string[]> {
  // The layout, the camera and the picture each follow the one before.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const map = document.querySelector('.map') as HTMLElement;
  const { x, y, height } = map.getBoundingClientRect();
  const shows = (left: number, top: number) => map.contains(document.elementFromPoint(x + left, y + top));
  const hidden = ids.filter((id) => {
    const pixel = window.hotwash?.frame()?.entities.find((entity) => entity.id === id)?.pixel;
    return !pixel || !shows(...pixel);
  });
  const isTooShort = leastPixels > 0 && (height < leastPixels || !shows(map.clientWidth - 2, leastPixels - 1));
  return [...(isTooShort ? ['too little map shows'] : []), ...hidden.map((id) => `entity ${id} is out of sight`)];
}

/** Presses, moves and lets go. */
async function drag(page: Page, [x, y]: number[], right: number, down: number): Promise<void> {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up();
}

async function dragSheet(page: Page, down: number): Promise<void> {
  const { x, y, width } = (await page.locator('.handle').boundingBox()) ?? expect.fail('There is no handle');
  await drag(page, [x + width / 2, y + 12], 0, down);
}

test.for([
  ['Chromium', { launch: launchChromium, screens: PHONES, hasTouch: true }],
  ['Firefox', { launch: launchFirefox, screens: SOME, hasTouch: false }],
] as const)(
  'in %s, the main journeys leave nothing covered or cut off on any screen',
  { timeout: 300_000 },
  async ([, run]) => {
    const page = await visitor({ viewport: run.screens.at(-1), hasTouch: run.hasTouch }, run.launch);
    async function expectClear(
      state: string,
      { subjects = [] as number[], withMap = true, visible = page.locator('.player') } = {},
    ) {
      for (const size of run.screens) {
        await page.setViewportSize(size);
        const faults = async () => [
          ...(await page.evaluate(mapFaults, [subjects, withMap ? LEAST_MAP_PIXELS : 0] as const)),
          ...(await page.evaluate(layoutFaults)),
        ];
        await expect.poll(faults, { message: `${state} at ${size.width}×${size.height}` }).toEqual([]);
        await visible.waitFor();
      }
    }

    // An admin has the most buttons.
    await page.goto(`${site}signin`);
    await enterPassword(page, ADMIN_PASSWORD);
    await page
      .locator(`a[href*="r/${inject('battleId')}"]`)
      .first()
      .click();
    await button(page, 'Play highlights').waitFor();
    await button(page, 'Name a place').waitFor();
    await expectClear('the opening');
    expectTruth(await seek(page, 300), 300);
    await button(page, 'Play').click();
    await expect.poll(async () => (await drawn(page)).seconds).toBeGreaterThan(300);
    await button(page, 'Pause').click();

    const stops = [await stopOf(page)];
    for (const move of [
      () => dragSheet(page, -120),
      () => dragSheet(page, -120),
      () => button(page, 'Lower the panel').click(),
      () => dragSheet(page, -480),
      () => button(page, 'Lower the panel').press('ArrowDown'),
    ]) {
      await move();
      stops.push(await stopOf(page));
    }
    expect(stops).toEqual(['low', 'half', 'full', 'low', 'full', 'half']);
    await page.getByRole('heading', { name: debrief.result }).waitFor();
    await expectClear('the story');

    await button(page, 'Statistics').click();
    await page.getByRole('table').waitFor();
    await expectClear('the statistics', { withMap: false });
    await button(page, 'Back').click();

    // Choosing from a sheet that covers the map brings the map back.
    await button(page, 'Raise the panel').click();
    await expectClear('the raised story', { withMap: false });
    const [phase] = debrief.phases.toSorted((a, b) => b.summary.length - a.summary.length);
    await page.getByRole('tabpanel').getByRole('button', { name: phase.title }).first().click();
    await region(page, 'Chapter').getByText(phase.summary).waitFor();
    await expectClear('a chapter');
    await page.keyboard.press('c');
    await page.locator('.u-over').waitFor();
    await expectClear('a chapter with a chart');
    await button(page, 'Close the charts').click();
    await button(page, 'Close the chapter').click();
    expect(await stopOf(page)).toBe('half');

    const kill = debrief.kills.find(({ cause, victim }) => cause === 'enemy' && !victim.vehicle);
    const [victim, attacker] = [kill?.victim.entity, kill?.attacker?.entity];
    assert(kill?.victim.name && victim !== undefined && attacker !== undefined, 'Nobody was shot');
    await seek(page, kill.seconds + 1);
    await tab(page, 'Events');
    await page.locator('.row.event').first().waitFor();
    await expectClear('the events');
    await tab(page, 'Forces');
    await page.getByRole('searchbox').fill(kill.victim.name);
    await page.locator('.row.person').first().click();
    await button(page, 'Follow').click();
    await region(page, 'Selection').getByText('Killed by').waitFor();
    await expectClear('following', { subjects: [victim] });

    await button(page, 'Examine this kill').click();
    await button(page, 'Pause').click();
    await seek(page, kill.seconds);
    await expectClear('an incident', { subjects: [victim, attacker] });
    expect((await page.locator('.map').boundingBox())?.height).toBeGreaterThan(720 / 2);

    await button(page, 'Save a picture or a clip').click();
    await button(page, 'Save picture').waitFor();
    await expectClear('saving', { withMap: false });
    await button(page, 'Save picture').click();
    const picture = page.locator('img.preview');
    await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(1000);
    await button(page, 'Close').click();
    await button(page, 'Back').click();

    await button(page, 'Raise the panel').click();
    await button(page, 'Their operation').click();
    await page.locator('.person-page').waitFor();
    await expectClear('a player’s page');
    await button(page, 'Back').click();

    await button(page, 'Ruler').click();
    await region(page, 'Ruler').waitFor();
    await expectClear('the ruler');
    await drag(page, [100, 200], 100, 0);
    const metres = Math.round(100 * (await drawn(page)).camera.metresPerPixel);
    expect(Number((await page.locator('.reading b').first().textContent())?.replace(/\D/g, ''))).toBe(metres);
    await button(page, 'Draw').click();
    await expectClear('drawing');
    await button(page, 'Stop drawing').click();

    await tab(page, 'Review');
    await button(page, 'Present the steps').waitFor();
    await expectClear('the running order');
    await button(page, 'Present the steps').click();
    await button(page, 'Next step').click();
    await expectClear('a step');
    await page.keyboard.press('t');
    await page.getByRole('table').waitFor();
    await expectClear('a step with the statistics', { withMap: false, visible: button(page, 'Next step') });
    await button(page, 'Stop presenting the steps').click();
    await page.getByRole('heading', { name: truth.info.title }).waitFor();
  },
);
