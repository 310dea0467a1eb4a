import type { Page } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { drawn, seek } from './support/chromium';
import { END, frameOf, GameServer, startOf, stroll } from './support/GameServer';
import { awaitRecording } from './support/processes';
import { startProxy } from './support/proxy';
import { expectTruth, profileAt, truth } from './support/truth';
import { act, admin, button, titles, visitor } from './support/visitors';

const site = inject('site');
const LIFE_CODES = ['dead', 'alive', 'unconscious'];

/** The shared battle's seconds from `from` to `to`, as a game would send them. */
function battle(from: number, to: number): object[] {
  return truth.snapshots.slice(from, to + 1).flatMap(({ samples }, offset) => {
    const second = from + offset;
    const describe = (id: number) => ({ id, ...profileAt(id, second) });
    const entities = truth.entities
      .filter(({ firstFrame }) => firstFrame === second)
      .map(({ id, kind }) => ({ ...describe(id), type: kind.toLowerCase() }));
    const changes = truth.entities
      .filter(({ profiles }) => profiles.slice(1).some(({ frame }) => frame === second))
      .map(({ id }) => describe(id));
    const removed = (truth.snapshots[second - 1]?.samples ?? [])
      .map(({ id }) => id)
      .filter((id) => !samples.some((sample) => sample.id === id));
    const rows = samples.map(({ id, position, bearing, life }) => [
      id,
      ...position,
      bearing,
      LIFE_CODES.indexOf(life.toLowerCase()),
    ]);
    return [{ kind: 'entities', entities }, frameOf(second, rows, { changes, removed })];
  });
}

async function expectToReach(page: Page, second: number): Promise<void> {
  await expect.poll(async () => (await drawn(page)).seconds).toBe(second);
  expectTruth(await drawn(page), second);
}

test('a running mission is followed, rewound, reconnected to, and carried on past its end', async () => {
  const proxy = await startProxy(site, '/aar', { strips: true });
  onTestFinished(proxy.stop);
  const game = new GameServer(site);
  await game.send(
    startOf('Running battle', { factions: truth.info.factions, startTime: '2020-01-01T00:00:00Z' }),
    ...battle(0, 100),
  );

  const page = await admin(proxy.url);
  await page.goto(proxy.url);
  // It is listed first, though it began before all the others.
  await expect.poll(async () => (await titles(page)())[0]).toBe('Running battle');
  await page.getByRole('link', { name: 'Running battle' }).click();
  await expectToReach(page, 100);

  await game.send(...battle(101, 101));
  await expectToReach(page, 101);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy a link to this moment').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/\?t=101&view=/);

  await button(page, 'Pause').click();
  expectTruth(await seek(page, 0), 0);
  await game.send(...battle(102, 400));
  await page.getByText('/ 6:40').waitFor();
  expectTruth(await seek(page, 250), 250);
  await button(page, 'Go live').click();
  await expectToReach(page, 400);

  proxy.cutSockets();
  await game.send(...battle(401, 405));
  await expectToReach(page, 405);

  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByRole('heading', { name: /^So far, / }).waitFor();

  await button(page, 'Pause').click();
  await seek(page, 50);
  await game.send(...battle(406, 410), END);
  await button(page, 'Go live').waitFor({ state: 'detached' });
  await page.getByRole('heading', { name: / ended with / }).waitFor();
  await expectToReach(page, 50);
  expectTruth(await seek(page, 410), 410);
  expect(proxy.strays).toEqual([]);
});

test('viewers see a running mission once an admin opens it, and then only with the delay', async () => {
  const game = new GameServer(site);
  await game.send(...stroll('Closed exercise', { serverId: 'Training server' }, 'Walker', 100));
  const id = await awaitRecording(site, { title: 'Closed exercise' }, 'live');
  onTestFinished(() => game.send(END));

  const viewer = await visitor();
  await viewer.goto(`${site}r/${id}`);
  await viewer.getByRole('heading', { name: 'This recording is not open to you' }).waitFor();

  const page = await admin(site);
  await page.goto(`${site}status`);
  await page.locator('.status-row', { hasText: 'Training server' }).getByText('Recording').waitFor();
  await page.getByRole('link', { name: 'Recordings' }).click();
  async function openWithDelay(minutes: number) {
    await act(page, 'Closed exercise', 'Who may watch…');
    await page.getByLabel('Open to viewers').check();
    await page.getByLabel('Delay for viewers').fill(String(minutes));
    await button(page, 'Save').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  await openWithDelay(30);
  await page.getByText('Open to viewers, 30 min behind').waitFor();
  await viewer.reload();
  await viewer.getByText('Waiting for the first positions').waitFor();

  await openWithDelay(0);
  await expect.poll(async () => (await drawn(viewer)).seconds).toBe(99);
});
