import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../browser/support/chromium';
import { asAdmin, serve, simulate } from '../browser/support/processes';
import { CROWD_CENTRE, CROWD_SIZE, recordCrowd } from './crowd';
import { measureFrames, measureLinks, measureSitting } from './measures';

const FOUR_HOURS = { units: 300, vehicles: 40, frames: 4 * 3600 };
const CROWD_VIEWS = {
  'Close, each with its role symbol': `view=${CROWD_CENTRE},0.89`,
  'Further out, each a small symbol': `view=${CROWD_CENTRE},1.5`,
  'From afar, as squads': `view=${CROWD_CENTRE},2.5`,
};

function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  console.log(`|${'---|'.repeat(cells.length)}`);
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];
}

async function upload(site: string, file: string): Promise<string> {
  const address = `${site}api/recordings?name=${encodeURIComponent(basename(file))}`;
  return (await (await asAdmin(address, { method: 'POST', body: readFileSync(file) })).json()).id;
}

async function reportRecording(browser: Browser, site: string, name: string, id: string): Promise<void> {
  const { durationSeconds } = await (await asAdmin(`${site}api/recordings/${id}`)).json();
  const visits = await measureLinks(browser, `${site}r/${id}`, durationSeconds);
  const { seekMs, heapBytes } = await measureSitting(browser, `${site}r/${id}`, durationSeconds);
  const row = (measure: string, target: string, values: number[], unit: string, digits = 0) =>
    printRow(measure, target, ...[0.5, 1].map((share) => `${percentile(values, share).toFixed(digits)} ${unit}`));

  printHead(name, 'Target', 'Median', 'Worst');
  row(
    'First frame',
    '500 ms',
    visits.map(({ ms }) => ms),
    'ms',
  );
  row(
    'Received by then',
    '600 kB',
    visits.map(({ bytes }) => bytes / 1e3),
    'kB',
  );
  row(
    'Received once idle',
    '',
    visits.map(({ laterBytes }) => laterBytes / 1e3),
    'kB',
  );
  row('Seek', '50 ms', seekMs, 'ms');
  printRow('JS heap', '25 MB', '', `${(Math.max(...heapBytes) / 1e6).toFixed(1)} MB`);
}

async function reportCrowd(browser: Browser, site: string): Promise<void> {
  const id = await recordCrowd(site);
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

const server = await serve();
const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const file of process.argv.slice(2)) {
    await reportRecording(browser, server.url, basename(file), await upload(server.url, file));
  }
  await reportRecording(browser, server.url, 'Four simulated hours', await simulate(server.url, FOUR_HOURS));
  await reportCrowd(browser, server.url);
} finally {
  await browser.close();
  await server.stop();
}
