// What is drawn while nothing happens, and the memory in use after both games.

import { readFileSync } from 'node:fs';
import { setTimeout as letPass } from 'node:timers/promises';

import type { Browser, Page } from '@playwright/test';

import { reviewSampleGame, tap, withPhone } from './phone.ts';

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

/** Pages that processes share are divided among them. */
async function megabytesByKind(browser: Browser): Promise<Map<string, number>> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const sums = new Map<string, number>();
  for (const { type, id } of processInfo) {
    const kibibytes = Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1]);
    sums.set(type, (sums.get(type) ?? 0) + (kibibytes * 1024) / 1e6);
  }
  return sums;
}

await withPhone(async (page, url, browser) => {
  await page.goto(`${url}?seed=1`);
  console.log(`Frames drawn in ${restSeconds} s of rest (aim: none)`);
  await reportRest(browser, page, 'launcher');
  await tap(page, 'wordmonger');
  await reportRest(browser, page, "WordMonger's menu");
  await tap(page, 'play', 'leaveTutorial');
  await reportRest(browser, page, "WordMonger's board, its clock running");
  await tap(page, 'pause', 'leave', 'back', 'chess', 'continue');
  await reportRest(browser, page, 'chess menu');
  await tap(page, 'singlePlayer', 'level6', 'play', 'e2', 'e4');
  await reportRest(browser, page, 'chess board, after a move against master');
  await tap(page, 'hint', 'back');
  await reviewSampleGame(page);
  await reportRest(browser, page, 'review');

  const sums = await megabytesByKind(browser);
  const all = [...sums.values()].reduce((sum, megabytes) => sum + megabytes);
  console.log('Memory after all of these, as proportional set size (aim: under 200 MB)');
  console.log(
    `  Chromium's renderers, with the page and its Workers: ${sums.get('renderer')?.toFixed(0)} MB`,
  );
  console.log(`  the whole browser: ${all.toFixed(0)} MB`);
});
