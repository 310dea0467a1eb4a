import { type Browser, chromium, type Page } from 'playwright-core';
import type { DrawnFrame } from '../../src/replay/testHook';
import { findProgram } from './findProgram';

/** The browser that `CHROMIUM` names, or else the `chromium` on the path. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findProgram('chromium', 'CHROMIUM') });
}

/** Resolves to the milliseconds from following the link to the first frame. */
export async function firstFrame(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((marks) => {
          const [mark] = marks.getEntriesByName('hotwash:first-frame');
          if (mark) resolve(mark.startTime);
        }).observe({ type: 'mark', buffered: true });
      }),
  );
}

/** What is on the map. */
export async function drawn(page: Page): Promise<DrawnFrame> {
  await page.getByRole('img', { name: 'Map' }).waitFor();
  await firstFrame(page);
  return page.evaluate(() => window.hotwash?.frame() as DrawnFrame);
}

export async function seek(page: Page, seconds: number): Promise<DrawnFrame> {
  await page.evaluate((to) => window.hotwash?.seek(to), seconds);
  return drawn(page);
}

/** What is in the 3D view, once all of its ground has come. Software takes a second or so for each frame. */
export async function settledIn3d(page: Page, timeout = 90_000) {
  await page.waitForFunction(() => window.hotwash?.frame()?.load?.loading === false, null, { timeout, polling: 100 });
  return (await drawn(page)) as DrawnFrame & { load: NonNullable<DrawnFrame['load']> };
}
