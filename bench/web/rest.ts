// What is drawn while nothing happens.

import { setTimeout as letPass } from 'node:timers/promises';

import type { Browser, Page } from '@playwright/test';

import { tourBothGames, withPhone } from './phone.ts';

/** Long enough for the torches and other flourishes to end. */
const settleSeconds = 10;
const restSeconds = 5;

async function reportRest(browser: Browser, page: Page, name: string): Promise<void> {
  await letPass(1000 * settleSeconds);
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await letPass(1000 * restSeconds);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: { name: string }[];
  };
  console.log(`  ${name}: ${traceEvents.filter((event) => event.name === 'DrawFrame').length} frames`);
}

console.log(`Frames drawn in ${restSeconds} s of rest (aim: none)`);
await withPhone((page, url, browser) => tourBothGames(page, url, (name) => reportRest(browser, page, name)));
