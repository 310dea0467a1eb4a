import { fileURLToPath } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import type { AgendaItem, Debrief } from '../src/debrief/types';
import { drawn, launchChromium } from './support/chromium';
import { frameOf, GameServer, startOf } from './support/GameServer';
import { ADMIN_PASSWORD, asAdmin, serve, simulate, start } from './support/processes';

// Makes the manual's pictures. scripts/screenshots runs it.

/** With a key that the server sends and the player does not use. */
type ServedDebrief = Pick<Debrief, 'kills' | 'phases'> & { agenda: (AgendaItem & { peakSeconds: number })[] };

const DESKTOP = { viewport: { width: 1200, height: 720 } };
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const sheet = (height: number) => ({ viewport: { width: 1000, height } });

const OPERATIONS = [
  { title: 'Exercise Iron Lantern', tag: 'Training', startedAt: '2026-03-07T19:00:00Z', seed: 3, frames: 900 },
  { title: 'Operation Salt Marsh', tag: 'PvP', startedAt: '2026-03-14T19:00:00Z', seed: 2, frames: 1200 },
  { title: 'Operation First Light', tag: 'PvP', startedAt: '2026-03-21T19:00:00Z', seed: 1, frames: 1800 },
];

const browser = await launchChromium();

async function newPage(screen: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ timezoneId: 'UTC', locale: 'en-GB', colorScheme: 'light', ...screen });
  context.setDefaultTimeout(90_000);
  return context.newPage();
}

async function openAsAdmin(address: string, screen: BrowserContextOptions): Promise<Page> {
  const page = await newPage(screen);
  await page.request.post(new URL('/signin', address).href, { data: { password: ADMIN_PASSWORD } });
  await page.goto(address);
  return page;
}

async function openReplay(address: string, screen: BrowserContextOptions = DESKTOP): Promise<Page> {
  const page = await openAsAdmin(address, screen);
  await drawn(page);
  return page;
}

/** Waits for images, and for the map's tiles, which are asked for again whenever the camera moves. */
async function settle(page: Page): Promise<void> {
  const tiles = () =>
    page.evaluate(() => performance.getEntriesByType('resource').filter(({ name }) => /tile/.test(name)).length);
  for (let before = -1; before !== (await tiles()); ) {
    before = await tiles();
    await page.waitForTimeout(2000);
  }
  for (const image of await page.locator('img:visible').all())
    await image.evaluate((shown: HTMLImageElement) => shown.decode());
}

/** A picture with a map is much smaller as a JPEG, and one with only text is sharper as a PNG. */
async function save(page: Page, name: string): Promise<void> {
  await settle(page);
  const path = fileURLToPath(new URL(`../../docs/images/${name}`, import.meta.url));
  await page.screenshot({ path, quality: name.endsWith('.jpg') ? 80 : undefined });
  await page.context().close();
  console.log(path);
}

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Resolves to the id of the latest. */
async function recordOperations(site: string): Promise<string> {
  let id = '';
  for (const { seed, frames, ...details } of OPERATIONS) {
    id = await simulate(site, { seed, frames });
    const headers = { 'Content-Type': 'application/json' };
    await asAdmin(`${site}api/recordings/${id}`, { method: 'PATCH', headers, body: JSON.stringify(details) });
  }
  return id;
}

async function firstPassword(): Promise<void> {
  const { announced: link, stop } = await start(['serve'], /(http\S+#\w+)\s/, { LISTEN_ADDR: '127.0.0.1:0' });
  const page = await newPage({ viewport: { width: 640, height: 440 } });
  await page.goto(link);
  await page.getByLabel('New password').waitFor();
  await save(page, 'first-password.png');
  await stop();
}

async function library(site: string): Promise<void> {
  const page = await openAsAdmin(site, sheet(460));
  await click(page, `Actions for ${OPERATIONS[2].title}`);
  await save(page, 'library.png');
}

async function maps(site: string): Promise<void> {
  const page = await openAsAdmin(`${site}maps`, sheet(300));
  await page.getByRole('button', { name: 'Preview' }).waitFor();
  await save(page, 'maps.png');
}

/** On a server of its own, which has no ended missions to list. */
async function status(worldName: string): Promise<void> {
  const { url: site, stop } = await serve();
  const ids = Array.from({ length: 24 }, (_, index) => index + 1);
  const rows = ids.map((id) => [id, 200_000 + id * 500, 200_000, 0, 90]);
  const game = new GameServer(site);
  await game.send(
    startOf('Night Patrol', { worldName, serverId: 'Training server' }),
    { kind: 'entities', entities: ids.map((id) => ({ id, type: 'unit', name: `Rifleman ${id}`, side: 'WEST' })) },
    ...Array.from({ length: 300 }, (_, second) => frameOf(second, rows)),
  );
  const page = await openAsAdmin(`${site}status`, sheet(360));
  await page.getByText('Training server').first().waitFor();
  await game.send(frameOf(300, rows));
  await save(page, 'status.png');
  await stop();
}

async function room(address: string): Promise<void> {
  const page = await openReplay(address);
  await click(page, 'Present');
  await page.getByLabel('Your name').fill('Sunray');
  const follower = await newPage(PHONE);
  await follower.goto(await page.getByLabel('Link to the room').inputValue());
  await page.getByRole('button', { name: /^Hand over/ }).waitFor();
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Notes' }).click();
  await click(page, 'Bookmark this moment');
  await click(page, 'Improve');
  await page.getByLabel('Comment').fill('We crossed the open ground. Next time, go around by the left.');
  await click(page, 'Save');
  await click(page, 'Draw');
  await page.mouse.move(560, 430);
  await page.mouse.down();
  await page.mouse.move(590, 230, { steps: 4 });
  await page.mouse.up();
  await page.getByRole('button', { name: /^Presenting/ }).click();
  await save(page, 'room.jpg');
  await follower.context().close();
}

async function replays(link: string, { agenda, kills, phases }: ServedDebrief): Promise<void> {
  const [fight] = agenda.filter(({ kind }) => kind === 'engagement').toSorted((a, b) => a.rank - b.rank);
  const losses = fight.kills.map((index) => kills[index]);
  const worst = losses.find(({ seconds }) => seconds >= fight.peakSeconds) ?? losses[0];
  const during = (metresPerPixel: number) => `${link}?t=${worst.seconds + 8}&view=${worst.at},${metresPerPixel}`;

  const drawnOf = ({ map }: Debrief['phases'][number]) =>
    2 * map.arrows.length + map.positions.length + map.losses.length;
  const [phase] = phases.toSorted((a, b) => drawnOf(b) - drawnOf(a));
  await save(await openReplay(`${link}?chapter=${phase.id}`), 'agenda.jpg');

  const phone = await openReplay(during(1), PHONE);
  await phone.getByRole('tab', { name: 'Story' }).tap();
  await save(phone, 'phone.jpg');

  const player = await openReplay(during(0.6));
  await player.getByRole('tab', { name: 'Forces' }).click();
  await save(player, 'player.jpg');

  const kill = losses.find(({ cause, victim }) => cause === 'enemy' && !victim.vehicle);
  if (!kill) throw new Error(`Nobody was shot in ${fight.title}`);
  const incident = await openReplay(`${link}?t=${kill.seconds + 2}&select=${kill.victim.entity}`);
  await click(incident, 'Examine this kill');
  await click(incident, 'Stop at the moment');
  await save(incident, 'incident.jpg');

  await save(await openReplay(`${during(0.25)}&mode=3d&angle=100_16&hide=squads`), '3d.jpg');

  await room(during(0.9));
}

const server = await serve();
try {
  const site = server.url;
  const id = await recordOperations(site);
  const recording = `${site}api/recordings/${id}`;
  await firstPassword();
  await library(site);
  await maps(site);
  await replays(`${site}r/${id}`, await (await asAdmin(`${recording}/debrief`)).json());
  await save(await openAsAdmin(`${recording}/report`, sheet(900)), 'report.jpg');
  await status((await (await asAdmin(recording)).json()).world);
} finally {
  await browser.close();
  await server.stop();
}
