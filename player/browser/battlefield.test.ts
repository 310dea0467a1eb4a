import type { Page } from 'playwright-core';
import { expect, inject, test } from 'vitest';
import { drawn, seek } from './support/chromium';
import { END, frameOf, GameServer, startOf } from './support/GameServer';
import { admin, button } from './support/visitors';

const site = inject('site');

/** The camera looks at 1000, 1000 from a metre a pixel. */
const at = (east: number, north: number) => [(1000 + east) * 100, (1000 + north) * 100, 0];
const [SMOKE, MINE, FLIGHT, BARREL, CROSS] = [
  [-100, 60],
  [100, 60],
  [0, 100],
  [108, -60],
  [-100, -43],
];

const ENTITIES = [
  { id: 1, type: 'unit', name: 'Doc', group: 'Alpha', side: 'WEST', isPlayer: 1, isLeader: 1 },
  { id: 2, type: 'unit', name: 'Able', group: 'Alpha', side: 'WEST', isPlayer: 1 },
  { id: 3, type: 'unit', name: 'Boris', group: 'Volga', side: 'EAST', isPlayer: 1 },
  { id: 4, type: 'vehicle', name: 'Tank', class: 'tank' },
];
const ROWS = [
  [1, ...at(-120, -60), 0, 1, 2],
  [2, ...at(-100, -60), 180],
  [3, ...at(200, 0), 0],
  [4, ...at(100, -60), 0, 1, [], 0, 0, 90, 0],
];

const mill = { type: 'objective', id: 'm', name: 'Mill', position: at(0, 0), radius: 3000 };
const smoke = { type: 'projectile', id: 's', kind: 'smoke', owner: 3, path: [[0, ...at(-100, 60)]] };
const mine = { type: 'projectile', id: 'm', kind: 'mine', owner: 3, path: [[0, ...at(100, 60)]] };
const rocket = { type: 'projectile', id: 'r', kind: 'rocket', owner: 1, state: 'exploded' };
const EVENTS: Record<number, object[]> = {
  0: [
    { ...mill, faction: 'EAST', held: true },
    { type: 'task', id: 't', title: 'Dig in', state: 'open', factions: ['EAST'] },
  ],
  5: [
    { ...smoke, state: 'resting' },
    { ...mine, state: 'resting' },
    { ...mill, faction: 'WEST', holder: 'EAST', contested: true },
  ],
  9: [{ type: 'treated', medic: 1, patient: 2, kind: 'bandage' }],
  11: [
    {
      ...rocket,
      path: [
        [2000, ...at(-50, 100)],
        [0, ...at(50, 100)],
      ],
    },
  ],
  20: [
    { ...smoke, state: 'gone' },
    { ...mine, state: 'gone' },
    { ...mill, faction: 'WEST' },
  ],
};

function seconds(from: number, to: number): object[] {
  return Array.from({ length: to - from + 1 }, (_, offset) => from + offset).flatMap((second) => [
    frameOf(second, ROWS),
    { kind: 'events', events: (EVENTS[second] ?? []).map((event) => ({ frame: second, ms: second * 1000, ...event })) },
  ]);
}

/** Which of the smoke, the mine, the rocket, the tank's barrel and the medic's cross are on the canvas. */
function painted(page: Page): () => Promise<boolean[]> {
  return () =>
    page.locator('.mission-canvas').evaluate(
      (canvas: HTMLCanvasElement, spots) =>
        spots.map(([east, north]) => {
          const pixel = canvas.getContext('2d')?.getImageData(canvas.width / 2 + east, canvas.height / 2 - north, 1, 1);
          return (pixel?.data[3] ?? 0) > 60;
        }),
      [SMOKE, MINE, FLIGHT, BARREL, CROSS],
    );
}

test('objectives, ordnance, turrets and first aid are shown live, after a seek, by side and in the debrief', async () => {
  const game = new GameServer(site);
  await game.send(startOf('Mill raid'), { kind: 'entities', entities: ENTITIES }, ...seconds(0, 12));
  const page = await admin(site);
  await page.goto(site);
  await page.getByRole('link', { name: 'Mill raid' }).click();
  await drawn(page);
  await page.goto(`${page.url().split('?')[0]}?t=10&view=1000,1000,1&hide=grid,trails&labels=none`);
  const labels = async () => (await drawn(page)).labels;
  await expect.poll(labels).toEqual(['Mill · OPFOR · contested']);
  await expect.poll(painted(page)).toEqual([true, true, true, true, true]);

  await game.send(...seconds(13, 25));
  await expect.poll(async () => (await seek(page, 22)).labels).toEqual(['Mill · BLUFOR']);
  await expect.poll(painted(page)).toEqual([false, false, false, true, false]);
  expect((await seek(page, 2)).labels).toEqual(['Mill · OPFOR']);
  expect(await painted(page)()).toEqual([false, false, false, true, false]);

  await seek(page, 10);
  await page.getByRole('tab', { name: 'Forces' }).click();
  await page.getByRole('button', { name: /Doc.*Leader/ }).waitFor();
  await page.getByRole('tab', { name: 'Events' }).click();
  await page.getByText('Dig in').waitFor();
  await button(page, 'Layers').click();
  await page.getByRole('radio', { name: 'BLUFOR' }).check();
  await page.getByText('Dig in').waitFor({ state: 'detached' });
  await expect.poll(painted(page)).toEqual([true, false, true, true, true]);
  for (const name of ['Smoke', 'Grenades, rockets, shells', 'Turrets', 'Treatments', 'Objectives'])
    await page.getByRole('checkbox', { name }).uncheck();
  await expect.poll(painted(page)).toEqual([false, false, false, false, false]);
  await expect.poll(labels).toEqual([]);

  await game.send(END);
  await page.getByRole('tab', { name: 'Story' }).waitFor();
  await page.goto(`${page.url().split('?')[0]}?t=15&select=1`);
  const card = page.getByRole('region', { name: 'Selection' });
  await card.getByText('Crouching').waitFor();
  await card.getByRole('button', { name: 'Able' }).click();
  await card.getByText('Treated byDoc').waitFor();
  await page.goto(`${page.url().split('?')[0]}?stats=medics`);
  await page.getByRole('table', { name: 'Medics' }).getByRole('button', { name: '1', exact: true }).first().click();
  await page
    .getByRole('list', { name: 'Treatments: Doc' })
    .getByRole('button', { name: /Doc.*treated.*Able/ })
    .click();
  await expect.poll(async () => (await drawn(page)).seconds).toBe(9);
});
