import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { launchChromium } from '../browser/support/chromium';
import { serve, simulate } from '../browser/support/processes';
import type { Landscape } from '../src/terrain/sight/Landscape';
import { type Eye, look, STANDING } from '../src/terrain/sight/line';
import { HIDDEN, SEEN, UNSURE, viewshed } from '../src/terrain/sight/viewshed';
import { landscapeOf } from '../src/testing/landscapes';
import { printHead, printRow, printSpread } from './table';

const RADIUS = 2000;
const EYES = 100;
const TIMED_IN_BROWSER = 20;
/** One cell in so many is also answered by a line of its own. */
const LINE_EVERY = 499;
const COARSE_STEP = 100;

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;

/** A square ESRI ASCII grid, with the sea as its floor. Its rows run from the north. */
function readGrid(file: string) {
  const words = gunzipSync(readFileSync(file)).toString().trim().split(/\s+/);
  const [points, step] = ['ncols', 'cellsize'].map((name) => Number(words[words.indexOf(name) + 1]));
  const values = Float32Array.from(words.slice(-points * points), (word) => Math.max(0, Number(word)));
  return { points, step, values, at: (column: number, row: number) => values[(points - 1 - row) * points + column] };
}

/** Spread evenly over the land, each on a point of the grid. */
function eyesOn(land: Landscape, count: number): Eye[] {
  const { columns, step } = land.layout.heights;
  const eyes = [];
  for (let index = 1; eyes.length < count; index++) {
    const [east, north] = [0.7548777, 0.5698403].map((share) => Math.floor(((index * share) % 1) * columns) * step);
    if (land.surface(east, north) > 1) eyes.push({ east, north, above: STANDING });
  }
  return eyes;
}

function reportGround(file: string, folder: string): void {
  const { points, step, values, at } = readGrid(file);
  const [land, exact] = [undefined, 0].map((doubtByMetre) => landscapeOf({ step, points, doubtByMetre }, at));
  const [heights, answer] = ['heights.bil', 'answer.bil'].map((name) => join(folder, name));
  writeFileSync(heights, values);
  writeFileSync(
    join(folder, 'heights.hdr'),
    `NROWS ${points}\nNCOLS ${points}\nNBITS 32\nPIXELTYPE FLOAT\nBYTEORDER I\nULXMAP 0\nULYMAP ${(points - 1) * step}\nXDIM ${step}\nYDIM ${step}\n`,
  );
  const total = { cells: 0, exact: 0, shown: 0, unsure: 0, either: 0, both: 0, lines: 0, ours: 0, theirs: 0 };
  const shares = [];
  for (const eye of eyesOn(land, EYES)) {
    const options = { ox: eye.east, oy: eye.north, oz: STANDING, tz: STANDING, cc: 0, f: 'EHdr' };
    const flags = Object.entries(options).flatMap(([name, value]) => [`-${name}`, `${value}`]);
    execFileSync('gdal_viewshed', ['-q', ...flags, heights, answer]);
    const theirs = readFileSync(answer);
    const [plain, shown] = [exact, land].map((each) => viewshed(each, eye, RADIUS, step));
    const before = { ...total };
    const reach = (plain.side - 1) / 2;
    plain.cells.forEach((cell, index) => {
      const column = eye.east / step + (index % plain.side) - reach;
      const row = points - 1 - eye.north / step + Math.floor(index / plain.side) - reach;
      if (cell === 0 || Math.min(column, row) < 0 || Math.max(column, row) >= points) return;
      const truth = theirs[row * points + column] ? SEEN : HIDDEN;
      total.cells++;
      total.exact += Number(cell === truth);
      total.shown += Number(shown.cells[index] === truth);
      total.unsure += Number(shown.cells[index] === UNSURE);
      total.either += Number(cell === SEEN || truth === SEEN);
      total.both += Number(cell === SEEN && truth === SEEN);
      if (index % LINE_EVERY > 0) return;
      const target = { east: column * step, north: (points - 1 - row) * step, above: STANDING };
      const line = look(exact, eye, target).sight === 'seen' ? SEEN : HIDDEN;
      total.lines++;
      total.ours += Number(cell === line);
      total.theirs += Number(truth === line);
    });
    shares.push((total.exact - before.exact) / (total.cells - before.cells));
  }
  printHead(`${basename(dirname(file))}, every ${step} m, ${EYES} eyes`, 'Target', 'Measured');
  printRow('Cells that agree with GDAL', '98%', percent(total.exact, total.cells));
  printRow('The same, for the worst eye', '', percent(Math.min(...shares), 1));
  printRow('The same, of the cells that either sees', '', percent(total.both, total.either));
  printRow('Cells that agree with a line of their own', '', percent(total.ours, total.lines));
  printRow('The same, for GDAL', '', percent(total.theirs, total.lines));
  printRow('As shown: agree', '', percent(total.shown, total.cells));
  printRow('As shown: cannot tell', '', percent(total.unsure, total.cells));
  reportCoarse(exact);
}

/** How often lines of 100 to 800 m are answered rightly if only some of the ground's points are known. */
function reportCoarse(fine: Landscape): void {
  const points = Math.floor((fine.layout.heights.columns * fine.step) / COARSE_STEP);
  const coarse = landscapeOf({ step: COARSE_STEP, points }, (column, row) =>
    fine.surface(column * COARSE_STEP, row * COARSE_STEP),
  );
  const answers = eyesOn(fine, 20_000).flatMap((from, index) => {
    const metres = 100 + (index % 701);
    const to = { ...from, east: from.east + metres * Math.sin(index), north: from.north + metres * Math.cos(index) };
    const isOnLand = fine.surface(to.east, to.north) > 1 && !Number.isNaN(coarse.surface(to.east, to.north));
    return isOnLand ? [[coarse, fine].map((land) => look(land, from, to).sight)] : [];
  });
  for (const sight of ['seen', 'hidden', 'unsure']) {
    const given = answers.filter(([answer]) => answer === sight);
    const right =
      sight === 'unsure' ? '' : `, ${percent(given.filter(([, truth]) => truth === sight).length, given.length)} right`;
    printRow(`Thinned to ${COARSE_STEP} m: ${sight}`, '', `${percent(given.length, answers.length)} of lines${right}`);
  }
}

/** From asking the player's worker to its answer, on the simulator's island with its buildings and woods. */
async function reportBrowser(): Promise<void> {
  const server = await serve();
  const browser = await launchChromium();
  try {
    const id = await simulate(server.url, { frames: 60 });
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        const start = performance.now();
        const note = ({ data }: MessageEvent) => data.answer && performance.measure('viewshed', { start });
        if (message.question === 'shade') this.addEventListener('message', note, { once: true });
        post.call(this, message);
      };
    });
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await page.goto(`${server.url}r/${id}?sight=2000_2000`);
    for (let count = 1; count <= TIMED_IN_BROWSER; count++) {
      await page.waitForFunction((wanted) => performance.getEntriesByName('viewshed').length >= wanted, count);
      await page.evaluate(
        (east) => {
          history.pushState(null, '', `${location.pathname}?sight=${east}_2000&view=2000,2000,5`);
          dispatchEvent(new PopStateEvent('popstate'));
        },
        2000 + 10 * count,
      );
    }
    printHead(`The island, in Chromium ${browser.version()}`, 'Target', 'Median', 'Worst');
    const times = await page.evaluate(() => performance.getEntriesByName('viewshed').map(({ duration }) => duration));
    printSpread('A viewshed of 2 km, in the worker', '100 ms', times, 'ms');
    const events: { name: string; tdur?: number; args: { data?: { url?: string } } }[] = JSON.parse(
      `${await browser.stopTracing()}`,
    ).traceEvents;
    // The worker's other calls only take in a block.
    const calls = events.filter(({ name, args }) => name === 'FunctionCall' && args.data?.url?.startsWith('blob:'));
    const longest = calls
      .map(({ tdur = 0 }) => tdur / 1000)
      .sort((a, b) => b - a)
      .slice(0, times.length);
    printSpread('The same, in processor time', '100 ms', longest, 'ms');
  } finally {
    await browser.close();
    await server.stop();
  }
}

console.log(`${cpus().length} cores of ${cpus()[0].model}`);
const folder = mkdtempSync(join(tmpdir(), 'hotwash-sight-'));
try {
  for (const file of process.argv.slice(2)) reportGround(file, folder);
} finally {
  rmSync(folder, { recursive: true });
}
await reportBrowser();
