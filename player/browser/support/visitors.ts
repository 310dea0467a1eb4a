import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { getOrCreate } from '../../src/mission/getOrCreate';
import { launchChromium } from './chromium';
import { ADMIN_PASSWORD } from './processes';

/** Each starts when it is first needed. */
const browsers = new Map<() => Promise<Browser>, Promise<Browser>>();
afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/**
 * Someone new, with no cookies and no cache. The test fails if their page throws, breaks the content security policy,
 * or asks another host for anything.
 */
export async function visitor(options: BrowserContextOptions = {}, launch = launchChromium): Promise<Page> {
  const browser = await getOrCreate(browsers, launch, launch);
  const context = await browser.newContext({ timezoneId: 'UTC', locale: 'en-GB', ...options });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  page.on('request', (sent) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(sent.url()) && faults.push(sent.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

export async function admin(site: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await visitor(options);
  await page.request.post(`${site}signin`, { data: { password: ADMIN_PASSWORD }, failOnStatusCode: true });
  return page;
}

export async function enterPassword(page: Page, password: string): Promise<void> {
  await page.getByLabel(/password/i).fill(password);
  await page.keyboard.press('Enter');
}

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

/** The titles in the library's list, to be polled. */
export function titles(page: Page): () => Promise<string[]> {
  return () => page.locator('.recording .title h2').allTextContents();
}

/** Chooses from a recording's menu. */
export async function act(page: Page, title: string, action: string): Promise<void> {
  await button(page, `Actions for ${title}`).click();
  await page.locator(':popover-open').getByText(action, { exact: true }).click();
}

/** Drags files from the desktop to one half of the page, and waits for the page to offer them a place before letting go. */
export async function drop(page: Page, half: 'left' | 'right', ...paths: string[]): Promise<void> {
  const files = paths.map((path) => ({ name: basename(path), base64: readFileSync(path, 'base64') }));
  const dataTransfer = await page.evaluateHandle((files) => {
    const carried = new DataTransfer();
    for (const { name, base64 } of files)
      carried.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    return carried;
  }, files);
  const drag = { dataTransfer, clientX: (page.viewportSize()?.width ?? 0) * (half === 'left' ? 0.25 : 0.75) };
  await expect
    .poll(async () => {
      await page.dispatchEvent('body', 'dragover', drag);
      return page.locator('.drop-target').count();
    })
    .toBe(1);
  await page.dispatchEvent('body', 'drop', drag);
}
