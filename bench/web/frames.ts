// How many frames come on time on a slow phone, at WordMonger's busiest.
// Usage: node bench/web/frames.ts [SLOWDOWN], after building the site.
//
// Time cannot be skipped, so the wait for the blast is sat out and not counted.
// Frames are counted by Chromium's compositor, which, like its rasterizer and the mixer, cannot be slowed.

import { setTimeout as letPass } from 'node:timers/promises';

import { chromium } from '@playwright/test';

import { chromiumOptions } from '../../tests/web/support/chromium.ts';
import { Site } from '../../tests/web/support/site.ts';
import { busiestRun, type Scene, slowdown, withScene } from './scene.ts';

const rounds = 3;

/** A partial frame moves all that was moving, but a change from the page's thread has to wait for a later one. */
type Fate = 'whole' | 'partial' | 'dropped';

interface TraceEvent {
  name: string;
  pid: number;
  /** In microseconds. */
  ts: number;
  args?: { frame_reporter?: { frame_sequence: number; state: string } };
}

async function swipe(
  { session, middle }: Scene,
  lastColumn: number,
  button: 'left' | 'right',
): Promise<void> {
  const send = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', column: number) =>
    session.send('Input.dispatchMouseEvent', { type, button, clickCount: 1, ...middle(column, 6) });
  // A hand does not wait for the page to answer.
  const sent = [send('mousePressed', 0)];
  for (let column = 1; column <= lastColumn; ++column) {
    await letPass(40);
    sent.push(send('mouseMoved', column));
  }
  await Promise.all([...sent, send('mouseReleased', lastColumn)]);
}

/** The frames in which something was due to change, during the word and the slides or during the blast. */
function fatesIn(trace: TraceEvent[]): Fate[] {
  const [start, played, blast] = ['start', 'played', 'boom'].map((mark) =>
    trace.find(({ name }) => name === mark),
  );
  if (!start || !played || !blast || blast.ts < played.ts) {
    throw new Error('the blast did not follow the slides');
  }
  const states = new Map<number, string[]>();
  for (const { pid, ts, args } of trace) {
    const frame = args?.frame_reporter;
    const counts = (ts >= start.ts && ts <= played.ts) || (ts >= blast.ts && ts <= blast.ts + 700_000);
    if (frame && counts && pid === start.pid && frame.state !== 'STATE_NO_UPDATE_DESIRED') {
      states.set(frame.frame_sequence, [...(states.get(frame.frame_sequence) ?? []), frame.state]);
    }
  }
  return [...states.values()].map((reports) => {
    if (reports.every((state) => state === 'STATE_PRESENTED_ALL')) {
      return 'whole';
    }
    return reports.includes('STATE_PRESENTED_PARTIAL') ? 'partial' : 'dropped';
  });
}

/** The word, slides that draw a rocket, and then the blast. */
async function measureFrames(scene: Scene): Promise<Fate[]> {
  const { browser, page } = scene;
  await browser.startTracing(page, { categories: ['benchmark', 'blink.user_timing'] });
  await page.locator('[data-key="word"]').evaluate((line) => {
    new MutationObserver(() => performance.mark(line.textContent)).observe(line, {
      subtree: true,
      characterData: true,
    });
    performance.mark('start');
  });
  await swipe(scene, 6, 'left');
  for (let slide = 0; slide < 5; ++slide) {
    await letPass(150);
    await swipe(scene, 3, 'right');
  }
  await letPass(400);
  await page.evaluate(() => void performance.mark('played'));
  await page.waitForFunction(() => performance.getEntriesByName('boom').length > 0, undefined, {
    polling: 1000,
  });
  await letPass(1000);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  if (!['shoo!', 'rocket!'].every((news) => traceEvents.some(({ name }) => name === news))) {
    throw new Error('the word scared no chicken, or the slides drew no rocket');
  }
  return fatesIn(traceEvents);
}

const site = new Site();
await site.start();
const browser = await chromium.launch(chromiumOptions());
try {
  const fates: Fate[] = [];
  for (let round = 0; round < rounds; ++round) {
    fates.push(...(await withScene(browser, site.url, busiestRun(12), measureFrames)));
  }
  const share = (...kinds: Fate[]): string =>
    `${((100 * fates.filter((fate) => kinds.includes(fate)).length) / fates.length).toFixed(1)}%`;
  console.log(
    `WordMonger at its busiest, 390x780, software renderer, page and Worker slowed ${slowdown} times`,
  );
  console.log(`  on time: ${share('whole', 'partial')} of ${fates.length} frames (aim: 95%)`);
  console.log(`  on time, and with no change from the page's thread left waiting: ${share('whole')}`);
} finally {
  await browser.close();
  site.stop();
}
