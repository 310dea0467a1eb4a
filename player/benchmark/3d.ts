import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Page } from 'playwright-core';
import { drawn, launchChromium, settledIn3d } from '../browser/support/chromium';
import { addMaps, asAdmin, serve, simulate } from '../browser/support/processes';
import { printHead, printRow } from './table';

const VIEWPORT = { width: 1000, height: 600 };
const PLAYED_FRAMES = 120;
const SHARE_OF_MATCH = 0.4;

const bytesOfScripts = (page: Page) =>
  page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );

const [recording, ...maps] = process.argv.slice(2);
const ground = await addMaps(maps);
const server = await serve(ground.settings);
const browser = await launchChromium();
try {
  const upload = () =>
    asAdmin(`${server.url}api/recordings?name=${encodeURIComponent(basename(recording))}`, {
      method: 'POST',
      body: readFileSync(recording),
    });
  const id = recording
    ? (await (await upload()).json()).id
    : await simulate(server.url, { units: 300, vehicles: 40, frames: 900 });
  const { durationSeconds } = await (await asAdmin(`${server.url}api/recordings/${id}`)).json();
  const page = await browser.newPage({ viewport: VIEWPORT });
  const devtools = await page.context().newCDPSession(page);
  // The thread's own time, without that of waiting for software to draw.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () =>
    1000 *
    ((await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? 0);
  // Software takes a second a frame, so every frame would bear the work that is done a few times a second.
  await page.addInitScript(() => {
    const calls = ['clear', 'drawElements', 'drawArraysInstanced', 'texSubImage2D', 'generateMipmap'];
    Object.assign(WebGL2RenderingContext.prototype, Object.fromEntries(calls.map((name) => [name, () => {}])));
  });
  const frames = () => page.evaluate(() => window.hotwash?.frameTimes().length ?? 0);
  async function contexts() {
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'WebGL2RenderingContext.prototype' });
    const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId as string });
    const count = { objectId: objects.objectId, functionDeclaration: 'function () { return this.length; }' };
    return (await devtools.send('Runtime.callFunctionOn', count)).result.value;
  }
  async function heap() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return `${((usedSize + backingStorageSize) / 1e6).toFixed(1)} MB`;
  }

  await page.goto(`${server.url}r/${id}?t=${Math.round(SHARE_OF_MATCH * durationSeconds)}`, {
    waitUntil: 'networkidle',
  });
  const [bytesBefore, heapBefore] = [await bytesOfScripts(page), await heap()];
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  printHead(`${(await drawn(page)).entities.length} entities`, 'Draw calls', 'Triangles', 'Script a frame');
  printRow('Target', 100, 500_000, '6 ms');
  for (const [name, keys] of Object.entries({ Everyone: '3', 'Eight times closer': '+++' })) {
    for (const key of keys) await page.keyboard.press(key);
    const { load } = await settledIn3d(page, 0);
    const [msBefore, framesBefore] = [await scriptMs(), await frames()];
    await page.keyboard.press(' ');
    await page.waitForFunction(
      (count) => (window.hotwash?.frameTimes().length ?? 0) >= count,
      framesBefore + PLAYED_FRAMES,
      { timeout: 0, polling: 200 },
    );
    await page.keyboard.press(' ');
    const ms = ((await scriptMs()) - msBefore) / ((await frames()) - framesBefore);
    printRow(name, load.calls, load.triangles, `${ms.toFixed(1)} ms`);
  }
  const heapIn3d = await heap();
  await page.keyboard.press('3');
  await page.locator('.mission-canvas').waitFor({ timeout: 0 });
  printHead(
    'Code for 3D, compressed (target: 250 kB)',
    'JS heap before',
    'In 3D',
    'After leaving',
    'WebGL contexts left',
  );
  printRow(
    `${Math.round(((await bytesOfScripts(page)) - bytesBefore) / 1e3)} kB`,
    heapBefore,
    heapIn3d,
    await heap(),
    await contexts(),
  );
} finally {
  await browser.close();
  await server.stop();
  ground.remove();
}
