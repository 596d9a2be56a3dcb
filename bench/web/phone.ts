// What the benchmarks share.

import { readFileSync } from 'node:fs';

import { type Browser, chromium, type Page } from '@playwright/test';

import { chromiumOptions } from '../../tests/web/support/chromium.ts';
import { Site } from '../../tests/web/support/site.ts';

export const phone = {
  viewport: { width: 390, height: 780 },
  hasTouch: true,
  isMobile: true,
  locale: 'en-US',
};

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];
}

/** The proportional set size, in which pages that processes share are divided among them. */
function megabytesOf(pid: number): number {
  const kibibytes = Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
  return (kibibytes * 1024) / 1e6;
}

/** Of each of the browser's processes, or of those of one type. */
export async function processMegabytes(browser: Browser, only?: 'renderer'): Promise<number[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === (only ?? type)).map(({ id }) => megabytesOf(id));
}

/** Taps the topmost screen's items with these keys. */
export async function tap(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.locator('[data-waiting]').waitFor({ state: 'detached' });
    await page.locator(`[data-topmost]:not([inert]) [data-key="${key}"]`).tap({ timeout: 120_000 });
  }
}

/** Runs `use` on a new profile at a phone's size, with the site served at `url`. */
export async function withPhone<T>(
  use: (page: Page, url: string, browser: Browser) => Promise<T>,
): Promise<T> {
  const site = new Site();
  await site.start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await (await browser.newContext(phone)).newPage();
    return await use(page, site.url, browser);
  } finally {
    await browser.close();
    site.stop();
  }
}

/** The Opera Game, of 1858. */
export const sampleGame = `1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0`;

/** From the chess menu, opens the sample game and waits for its review. */
export async function reviewSampleGame(page: Page): Promise<void> {
  await tap(page, 'openPgn');
  const chooser = page.waitForEvent('filechooser');
  await tap(page, 'browse');
  await (
    await chooser
  ).setFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(sampleGame) });
  await tap(page, 'review');
  await page.locator('[data-topmost] [data-key="share"]').waitFor({ timeout: 120_000 });
}

/** Plays a little of both games, and calls `stop` on each screen. */
export async function tourBothGames(
  page: Page,
  url: string,
  stop: (name: string) => Promise<void>,
): Promise<void> {
  await page.goto(`${url}?seed=1`);
  await stop('launcher');
  await tap(page, 'wordmonger');
  await stop("WordMonger's menu");
  await tap(page, 'play', 'leaveTutorial');
  await stop("WordMonger's board, its clock running");
  await tap(page, 'pause', 'leave', 'back', 'chess', 'continue');
  await stop('chess menu');
  await tap(page, 'singlePlayer', 'moreOpponents', 'level6', 'play', 'e2', 'e4');
  await stop('chess board, after a move against master');
  await tap(page, 'hint', 'back');
  await reviewSampleGame(page);
  await stop('review');
}
