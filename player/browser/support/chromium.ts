import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import type { DrawnFrame } from '../../src/replay/testHook';

/** The browser that `CHROMIUM` names, or else the `chromium` on the path. */
export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('There is no chromium on the path. Install it, or set CHROMIUM to a browser.');
  return chromium.launch({ executablePath });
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
