// The memory in use after both games, beside that of an empty page.

import { readFileSync } from 'node:fs';
import { setTimeout as letPass } from 'node:timers/promises';

import type { Browser } from '@playwright/test';

import { tourBothGames, withPhone } from './phone.ts';

/** The proportional set size, in which pages that processes share are divided among them. */
function megabytesOf(pid: number): number {
  const kibibytes = Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
  return (kibibytes * 1024) / 1e6;
}

async function report(browser: Browser, name: string): Promise<void> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => megabytesOf(id));
  const all = processInfo.reduce((sum, { id }) => sum + megabytesOf(id), 0);
  console.log(
    `  ${name}: the largest of ${renderers.length} renderers ${Math.max(...renderers).toFixed(0)} MB, the whole browser ${all.toFixed(0)} MB`,
  );
}

console.log('Memory (aim: under 200 MB). The page and its Workers are in one renderer');
await withPhone(async (page, url, browser) => {
  await letPass(3000);
  await report(browser, 'an empty page');
  await tourBothGames(page, url, () => letPass(3000));
  await report(browser, 'after both games');
});
