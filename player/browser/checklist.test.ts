import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { admin } from './support/visitors';

const site = inject('site');

test('a game server with no mission shows its checklist, and its report names nobody', async () => {
  const serverId = '<i>Range</i> server';
  const message = { serverId, game: 'reforger', selfTest: { spool: false }, counts: { shots: 0, hits: 2 } };
  const body = JSON.stringify({ ...message, damage: [{ damageType: 1, victim: 'Walker' }] });
  expect((await fetch(`${site}api/session/diagnostics`, { method: 'POST', body })).status).toBe(200);

  const page = await admin(site);
  await page.goto(`${site}status`);
  const checklist = page.locator('.checklist', { hasText: serverId });
  await checklist.getByText('2 problems').waitFor();
  await checklist.getByText('Hits were heard, but no shots.').waitFor();

  const save = checklist.getByRole('link', { name: 'Save diagnostic report' });
  const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
  const report = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(report).latest.findings.damage).toEqual([{ damageType: 1 }]);
  expect(report).not.toMatch(/Range|Walker/);
});
