import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../browser/support/chromium';
import { asAdmin, serve, simulate } from '../browser/support/processes';
import { CROWD_CENTRE, CROWD_SIZE, recordCrowd } from './crowd';
import { measureFrames, measureLinks, measureLiveLag, measureSitting } from './measures';
import { percentile, printHead, printRow, printSpread } from './table';

const FOUR_HOURS = { units: 300, vehicles: 40, frames: 4 * 3600 };
/** After taking in a recording, the server's compiler is busy for a while on the browser's cores. */
const SETTLE_MS = 5000;
const CROWD_VIEWS = {
  'Close, each with its role symbol': `view=${CROWD_CENTRE},0.89`,
  'Further out, each a small symbol': `view=${CROWD_CENTRE},1.5`,
  'From afar, as squads': `view=${CROWD_CENTRE},2.5`,
};

async function upload(site: string, file: string): Promise<string> {
  const address = `${site}api/recordings?name=${encodeURIComponent(basename(file))}`;
  return (await (await asAdmin(address, { method: 'POST', body: readFileSync(file) })).json()).id;
}

async function reportRecording(browser: Browser, site: string, name: string, id: string): Promise<void> {
  const { durationSeconds } = await (await asAdmin(`${site}api/recordings/${id}`)).json();
  await sleep(SETTLE_MS);
  // A server that has just started is still compiling itself, so its first visits are shown apart.
  const early = await measureLinks(browser, `${site}r/${id}`, durationSeconds);
  const visits = await measureLinks(browser, `${site}r/${id}`, durationSeconds);
  const { seekMs, heapBytes } = await measureSitting(browser, `${site}r/${id}`, durationSeconds);

  printHead(name, 'Target', 'Median', 'Worst');
  printSpread(
    'First frame, first nine visits',
    '500 ms',
    early.map(({ ms }) => ms),
    'ms',
  );
  printSpread(
    'First frame, next nine',
    '500 ms',
    visits.map(({ ms }) => ms),
    'ms',
  );
  printSpread(
    'Received by then',
    '600 kB',
    visits.map(({ bytes }) => bytes / 1e3),
    'kB',
  );
  printSpread(
    'Received once idle',
    '',
    visits.map(({ laterBytes }) => laterBytes / 1e3),
    'kB',
  );
  printSpread('Seek', '50 ms', seekMs, 'ms');
  printRow('JS heap', '25 MB', '', `${(Math.max(...heapBytes) / 1e6).toFixed(1)} MB`);
}

/** The same package on a server that has no survey, visited in turn with the first. */
async function reportMap(browser: Browser, site: string, id: string): Promise<void> {
  const bare = await serve();
  const download = await asAdmin(`${site}api/recordings/${id}/download`);
  await asAdmin(`${bare.url}api/recordings?name=copy.zip`, { method: 'POST', body: await download.arrayBuffer() });
  await sleep(SETTLE_MS);
  const visits = { 'With a map': [] as number[], Without: [] as number[] };
  for (const round of [0, 1, 2, 3, 4]) {
    for (const [name, url] of [
      ['With a map', site],
      ['Without', bare.url],
    ] as const) {
      const times = await measureLinks(browser, `${url}r/${id}`, FOUR_HOURS.frames);
      if (round > 1) visits[name].push(...times.map(({ ms }) => ms));
    }
  }
  await bare.stop();
  printHead('First frame, four simulated hours', 'Target', 'Median', 'Worst');
  for (const [name, times] of Object.entries(visits)) printSpread(name, 'the same', times, 'ms');
}

async function reportCrowd(browser: Browser, site: string): Promise<void> {
  const id = await recordCrowd(site);
  await sleep(SETTLE_MS);
  printHead(
    `Script a frame, ${CROWD_SIZE} moving at 60× (target: 8 ms)`,
    'Mean',
    'Median',
    '95th percentile',
    'Frames a second',
  );
  for (const [name, view] of Object.entries(CROWD_VIEWS)) {
    const { frameMs, seconds, onScreen } = await measureFrames(browser, `${site}r/${id}?t=180&speed=60&${view}`);
    if (onScreen !== CROWD_SIZE) throw new Error(`Only ${onScreen} of the crowd were on screen`);
    const mean = frameMs.reduce((sum, ms) => sum + ms) / frameMs.length;
    const figures = [mean, percentile(frameMs, 0.5), percentile(frameMs, 0.95)];
    printRow(name, ...figures.map((ms) => `${ms.toFixed(1)} ms`), Math.round(frameMs.length / seconds));
  }
}

async function reportLive(browser: Browser, site: string): Promise<void> {
  const lags = await measureLiveLag(browser, site);
  printHead('Live', 'Target', 'Median', 'Worst');
  printSpread('From sending a frame to drawing it', '1000 ms', lags, 'ms');
}

const server = await serve({ HOTWASH_LIVE_OPEN: 'true' });
const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const file of process.argv.slice(2)) {
    await reportRecording(browser, server.url, basename(file), await upload(server.url, file));
  }
  const simulated = await simulate(server.url, FOUR_HOURS);
  await reportRecording(browser, server.url, 'Four simulated hours', simulated);
  await reportMap(browser, server.url, simulated);
  await reportCrowd(browser, server.url);
  await reportLive(browser, server.url);
} finally {
  await browser.close();
  await server.stop();
}
