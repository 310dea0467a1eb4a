import type { Browser, Page } from 'playwright-core';
import { drawn, firstFrame } from '../browser/support/chromium';

const VIEWPORT = { width: 1600, height: 900 };
const LINKS = 9;
const SEEKS = 40;
/** About as fast as anyone clicks along a timeline. */
const BETWEEN_SEEKS_MS = 250;
const PLAYED_SECONDS = 600;

/** Follows a link with an empty cache, and measures once the first frame is drawn. */
async function visit<T>(browser: Browser, link: string, measure: (page: Page, firstFrameMs: number) => Promise<T>) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    // A new tab starts its processes, which is no part of following a link.
    await page.waitForTimeout(500);
    await page.goto(link, { waitUntil: 'commit' });
    return await measure(page, await firstFrame(page));
  } finally {
    await page.close();
  }
}

/** Moments all over a recording, each far from the one before. */
function scattered(count: number, seconds: number): number[] {
  const goldenRatio = (Math.sqrt(5) - 1) / 2;
  return Array.from({ length: count }, (_, index) => Math.round((((index + 1) * goldenRatio) % 1) * seconds * 10) / 10);
}

/** With headers, as they crossed the wire. */
function bytesReceived(page: Page, byMs: number): Promise<number> {
  return page.evaluate(
    (byMs) =>
      [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
        .map((entry) => entry as PerformanceResourceTiming)
        .reduce((sum, { responseStart, transferSize }) => (responseStart <= byMs ? sum + transferSize : sum), 0),
    byMs,
  );
}

export async function measureLinks(browser: Browser, link: string, seconds: number) {
  const visits = [];
  for (const moment of scattered(LINKS, seconds)) {
    visits.push(
      await visit(browser, `${link}?t=${moment}`, async (page, ms) => {
        await page.waitForLoadState('networkidle');
        return { ms, bytes: await bytesReceived(page, ms), laterBytes: await bytesReceived(page, Infinity) };
      }),
    );
  }
  return visits;
}

/** Seeks all over a recording, then plays it. The heap is read after each, with the typed arrays that lie outside it. */
export function measureSitting(browser: Browser, link: string, seconds: number) {
  return visit(browser, `${link}?speed=60`, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    async function heapBytes() {
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      return usedSize + backingStorageSize;
    }

    await page.waitForLoadState('networkidle');
    const seekMs = [];
    for (const moment of scattered(SEEKS, seconds)) {
      await page.waitForTimeout(BETWEEN_SEEKS_MS);
      seekMs.push(
        await page.evaluate(async (to) => {
          const began = performance.now();
          await window.hotwash?.seek(to);
          return performance.now() - began;
        }, moment),
      );
    }
    const afterSeeking = await heapBytes();
    await page.evaluate((to) => window.hotwash?.seek(to), Math.max(0, seconds - PLAYED_SECONDS));
    await playToEnd(page);
    return { seekMs, heapBytes: [afterSeeking, await heapBytes()] };
  });
}

/** Plays to the end, and gives the script time of each frame and how many entities were on screen. */
export function measureFrames(browser: Browser, link: string) {
  return visit(browser, link, async (page) => {
    await page.waitForLoadState('networkidle');
    const before = await page.evaluate(() => window.hotwash?.frameTimes().length);
    const began = performance.now();
    await playToEnd(page);
    const seconds = (performance.now() - began) / 1000;
    const frameMs = await page.evaluate((from) => window.hotwash?.frameTimes().slice(from) ?? [], before);
    const map = await page.getByRole('img', { name: 'Map' }).boundingBox();
    const onScreen = (await drawn(page)).entities.filter(
      ({ pixel: [x, y] }) => map && x >= 0 && y >= 0 && x <= map.width && y <= map.height,
    );
    return { frameMs, seconds, onScreen: onScreen.length };
  });
}

async function playToEnd(page: Page): Promise<void> {
  await page.keyboard.press('Space');
  for (const label of ['Pause', 'Play']) {
    // Playwright's own waiting would search the page in every frame.
    await page.waitForFunction((label) => document.querySelector(`button[aria-label=${label}]`), label, {
      polling: 100,
      timeout: 120_000,
    });
  }
}
