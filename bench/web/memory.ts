// The memory in use after both games, beside that of an empty page.

import { setTimeout as letPass } from 'node:timers/promises';

import type { Browser } from '@playwright/test';

import { processMegabytes, tourBothGames, withPhone } from './phone.ts';

async function report(browser: Browser, name: string): Promise<void> {
  const renderers = await processMegabytes(browser, 'renderer');
  const all = (await processMegabytes(browser)).reduce((sum, each) => sum + each, 0);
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
