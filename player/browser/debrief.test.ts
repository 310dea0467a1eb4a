import type { Page } from 'playwright-core';
import { assert, expect, inject, onTestFinished, test } from 'vitest';
import { Story } from '../src/debrief/agenda/Story';
import type { SquadStory } from '../src/debrief/squad/types';
import type { Debrief } from '../src/debrief/types';
import { expectAccessible } from './support/axe';
import { drawn, seek } from './support/chromium';
import { END, frameOf, GameServer, startOf } from './support/GameServer';
import { asAdmin, awaitRecording } from './support/processes';
import { profileAt, sampleAt, truth } from './support/truth';
import { act, admin, button, visitor } from './support/visitors';

const site = inject('site');
const link = `${site}r/${inject('battleId')}`;
const api = `${site}api/recordings/${inject('battleId')}`;
const debrief: Debrief = await (await asAdmin(`${api}/debrief`)).json();

const secondsOf = (page: Page) => async () => (await drawn(page)).seconds;
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('the story opens by phases, highlights and links, and a finding leads to its squad', async () => {
  const page = await visitor();
  await page.goto(link);
  await page.getByRole('heading', { name: debrief.result }).waitFor();

  const { phases, highlights, findings } = new Story(debrief);
  const [opening, first, second] = highlights;
  const caption = () => region(page, 'Chapter').getByRole('heading').textContent();
  const labels = async () => (await drawn(page)).labels;
  await page.getByRole('button', { name: 'Play highlights' }).click();
  await expect.poll(caption).toBe(opening.title);
  await button(page, 'Next chapter').click();
  await expect.poll(caption).toBe(first.title);
  await page.evaluate((to) => window.hotwash?.seek(to), first.endSeconds + (first.type === 'item' ? 4.9 : -0.1));
  await page.waitForURL((url) => url.searchParams.get('chapter') === second.id);
  await button(page, 'Stop here').click();
  const [west, south, east, north] = second.box ?? expect.fail();
  expect((await drawn(page)).camera).toMatchObject({ east: (west + east) / 2, north: (south + north) / 2 });
  await expectAccessible(page);

  // A phase's band has its true width. The forces lose their names behind its map, until the playhead moves.
  const phase = phases[phases.length - 1];
  const band = page.locator('.band').last();
  const [part, whole] = await Promise.all([band, page.locator('.timeline')].map((one) => one.boundingBox()));
  assert(part && whole);
  expect(part.width / whole.width).toBeCloseTo((phase.endSeconds - phase.startSeconds) / debrief.endSeconds, 2);
  const namesForces = async () =>
    (await labels()).some((text) => [...debrief.squads, ...debrief.players].some(({ name }) => text.startsWith(name)));
  await band.click();
  await expect.poll(secondsOf(page)).toBe(phase.startSeconds);
  await expect.poll(namesForces).toBe(false);
  await seek(page, phase.startSeconds + 5);
  await expect.poll(namesForces).toBe(true);

  const finding = findings.find(({ squads }) => squads.length > 0) ?? expect.fail('no finding is about a squad');
  await page.goto(`${link}?chapter=${finding.id}`);
  await expect.poll(caption).toBe(finding.title);
  await expect.poll(secondsOf(page)).toBe(finding.peakSeconds);
  const { name, force } = debrief.squads[finding.squads[0]];
  const story: SquadStory = await (await asAdmin(`${api}/debrief/squads/${finding.squads[0]}`)).json();
  await page.getByRole('tabpanel').getByRole('button', { name, exact: true }).click();
  await region(page, name).getByRole('list', { name: 'Contacts' }).getByRole('button').first().click();
  await expect.poll(secondsOf(page)).toBeCloseTo(story.contacts[0].startSeconds - 4, 2);
  await page.waitForURL((url) => url.searchParams.get('squad') === `${debrief.sides[force].factions[0]}/${name}`);
  await expectAccessible(page);

  await page.goto(`${link}?t=${second.endSeconds}&chapter=${second.id}`);
  await expect.poll(caption).toBe(second.title);
  await button(page, 'Play').waitFor();
  expect(await secondsOf(page)()).toBe(second.endSeconds);
});

test('a figure leads to its moments, and each of those to its incident', async () => {
  const kills = truth.events.flatMap(({ ms, detail }) => {
    const { type, victim, attacker } = detail as typeof detail & { attacker?: number };
    if (type !== 'killed' || victim === undefined || attacker == null) return [];
    const [by, of] = [attacker, victim].map((id) => profileAt(id, ms / 1000));
    const isUnit = truth.entities.some(({ id, kind }) => id === victim && kind.toLowerCase() === 'unit');
    return isUnit && by.player && by.faction !== of.faction ? { ms, victim, attacker, by: by.name, of: of.name } : [];
  });
  const theirs = kills.filter(({ by }) => by === kills[0].by);
  const [kill] = theirs;

  const page = await visitor();
  await page.goto(`${link}?t=5&stats=people`);
  await page.getByRole('searchbox').fill(kill.by);
  await expectAccessible(page);
  const row = page.getByRole('row').filter({ has: page.getByText(kill.by, { exact: true }) });
  await row
    .getByRole('cell')
    .first()
    .getByRole('button', { name: `${theirs.length}` })
    .click();
  const moments = page.getByRole('list', { name: `Kills: ${kill.by}` }).getByRole('button');
  await expect.poll(() => moments.count()).toBe(theirs.length);

  await moments.first().click();
  await region(page, 'Attacker').getByRole('heading', { name: kill.by }).waitFor();
  await region(page, 'Victim').getByRole('heading', { name: kill.of }).waitFor();
  await button(page, 'Stop at the moment').click();
  await expect.poll(async () => (await drawn(page)).ms).toBe(kill.ms);
  const [from, to] = [kill.attacker, kill.victim].map((id) => sampleAt(id, Math.round(kill.ms / 1000))?.position);
  assert(from && to);
  const { camera } = await drawn(page);
  expect(Math.hypot(camera.east - (from[0] + to[0]) / 200, camera.north - (from[1] + to[1]) / 200)).toBeLessThan(10);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Notes' }).click();
  await page.getByRole('tabpanel').getByText('bookmarks').waitFor();
  await button(page, 'Show this panel again').click();
  await region(page, 'Victim').waitFor();

  for (const _ of ['incident', 'moments']) await page.keyboard.press('Escape');
  expect(await page.getByRole('searchbox').inputValue()).toBe(kill.by);
  expect(await page.locator('select[aria-label=Speed]').inputValue()).toBe('1');
});

test('a click on a chart goes to that time, and the heat map glows where people died', async () => {
  const [east, north] = debrief.kills.find(({ victim }) => !victim.vehicle)?.at ?? [];
  const page = await visitor();
  await page.goto(`${link}?t=0&view=${east},${north},2&hide=units,vehicles,markers,grid&chart=losses`);
  await page.getByRole('img', { name: 'Losses over time' }).locator('.u-over').click();
  await expect.poll(async () => Math.abs((await secondsOf(page)()) - 450)).toBeLessThan(5);

  await seek(page, 0);
  const opacityAtCentre = () =>
    page
      .locator('canvas.mission-canvas')
      .evaluate(
        (canvas: HTMLCanvasElement) =>
          canvas.getContext('2d')?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3],
      );
  expect(await opacityAtCentre()).toBe(0);
  await button(page, 'Heat map').click();
  await expect.poll(opacityAtCentre).toBeGreaterThan(40);
  await expectAccessible(page);

  // Esc undoes one thing at a time, and the heat map puts back just what it hid.
  await page.goto(`${link}?t=300&hide=markers&heat=deaths&select=${debrief.kills[0].victim.entity}`);
  await region(page, 'Heat map').getByLabel('Side').selectOption({ index: 1 });
  await button(page, 'Hide forces and markers').click();
  await button(page, 'Ruler').click();
  await page.keyboard.press('Escape');
  await page.locator('.ruler-card').waitFor({ state: 'detached' });
  expect(await page.locator('.card').count()).toBe(1);
  await page.keyboard.press('Escape');
  await page.waitForURL(/\?t=300&view=[^&]*&hide=[^&]*units[^&]*&heat=deaths/);
  await page.keyboard.press('Escape');
  await page.waitForURL(/\?t=300&view=[^&]*&hide=markers$/);
});

test('a kill is examined live, then the idle start is skipped, and an admin hides the kill counts', async () => {
  const game = new GameServer(site);
  const unit = (id: number, name: string, side: string) => ({ id, type: 'unit', name, side, isPlayer: 1 });
  // The quarry faces north, with the hunter 200 m to the east.
  const rows = (second: number) => [
    [1, 120_000, 100_000, 0, 270, 1],
    [2, 100_000, 100_000, 0, 0, second < 115 ? 1 : 0],
  ];
  const harm = (type: string, frame: number) => ({ type, frame, ms: frame * 1000, victim: 2, attacker: 1 });
  await game.send(
    startOf('Duel'),
    { kind: 'entities', entities: [unit(1, 'Hunter', 'WEST'), unit(2, 'Quarry', 'EAST')] },
    ...Array.from({ length: 120 }, (_, second) => frameOf(second, rows(second))),
    {
      kind: 'events',
      events: [harm('hit', 111), harm('killed', 115)],
    },
  );
  const id = await awaitRecording(site, { title: 'Duel' }, 'live');
  onTestFinished(async () => {
    await game.send(END);
    await awaitRecording(site, { title: 'Duel' });
    await asAdmin(`${site}api/recordings/${id}`, { method: 'DELETE' });
  });

  const page = await admin(site);
  await page.goto(`${site}r/${id}?t=118&select=2`);
  await page.getByRole('tab', { name: 'Scores' }).click();
  await page.getByText('Most kills so far').waitFor();
  await button(page, 'Examine this kill').click();
  await region(page, 'Victim').getByText('to the right, at 3 o’clock').waitFor();
  await page.getByRole('button', { name: /0:04.*Hunter.*hit.*Quarry/ }).click();
  await page.getByRole('heading', { name: 'Hit at 1:51' }).waitFor();
  await region(page, 'Victim').waitFor();
  expect(await page.getByText('Shots', { exact: true }).and(page.locator('dt')).count()).toBe(0);
  await button(page, 'Back').click();
  await page.waitForURL(/select=2$/);
  await page.goto(`${site}r/${id}?incident=2-115000`);
  await page.getByRole('heading', { name: 'Kill at 1:55' }).waitFor();
  await expect.poll(secondsOf(page)).toBe(109);
  const hideKills = (value: boolean | null) =>
    page.request.patch(`${site}api/recordings/${id}`, {
      headers: { 'X-Requested-With': 'hotwash' },
      data: { hideKills: value },
      failOnStatusCode: true,
    });
  await hideKills(true);
  await page.goto(`${site}r/${id}?t=118`);
  await page.getByRole('tab', { name: 'Scores' }).click();
  await page.getByRole('rowheader', { name: 'BLUFOR' }).waitFor();
  expect(await page.getByRole('tabpanel').getByText('Hunter').count()).toBe(0);
  await hideKills(null);
  await game.send(END);
  await page.getByRole('list', { name: 'Phases' }).waitFor();

  await page.goto(`${site}r/${id}`);
  await expect.poll(secondsOf(page)).toBeGreaterThan(30);
  await button(page, 'Go to the start').click();
  await page.waitForURL(/t=0&/);
  await page.reload();
  await page.getByRole('list', { name: 'Phases' }).waitFor();
  expect(await secondsOf(page)()).toBe(0);

  const counts = async () => {
    await page.goto(`${site}r/${id}?t=118&select=1`);
    await page.getByRole('tab', { name: 'Events' }).click();
    await page.locator('.row.event').first().waitFor();
    await page.getByRole('tab', { name: 'Forces' }).click();
    const onMap = [
      await page.getByTitle('Kills', { exact: true }).count(),
      await page.locator('.card').getByText('Kills').count(),
    ];
    await page.keyboard.press('t');
    await page.getByRole('columnheader', { name: 'Deaths' }).waitFor();
    return [...onMap, await page.getByRole('columnheader', { name: /^Kills/ }).count()];
  };
  expect(await counts()).toEqual([1, 1, 1]);
  await page.goto(`${site}?q=Duel`);
  await act(page, 'Duel', 'Edit…');
  await page.getByLabel('kill count').selectOption('hidden');
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await counts()).toEqual([0, 0, 0]);
});
