// How soon a tap on WordMonger's board shows on a slow phone, beside the least that a page can do.
// Usage: node bench/web/taps.ts [SLOWDOWN], after building the site.

import { setTimeout as letPass } from 'node:timers/promises';

import { chromium } from '@playwright/test';

import { chromiumOptions } from '../../tests/web/support/chromium.ts';
import { Site } from '../../tests/web/support/site.ts';
import { preparedRun } from '../../tests/web/wordmonger/prepared.ts';
import { busiestRun, type Scene, slowdown, withScene } from './scene.ts';

const rounds = 3;
const tapsInRound = 10;

type Delays = Record<'pressed' | 'selected', number[]>;

/** The times from each touch until a frame is presented that tints its cell, and one that shows its tile selected. */
async function measureTaps({ page, session, middle }: Scene): Promise<Delays> {
  const delays = await page.evaluateHandle(() => {
    const times: Delays = { pressed: [], selected: [] };
    const awaited = new Map<string, Element | null>();
    let touchedAt = 0;
    addEventListener(
      'pointerdown',
      ({ timeStamp, target }) => {
        const cell = target as HTMLElement;
        touchedAt = timeStamp;
        awaited.set('pressed', cell);
        awaited.set(
          'selected',
          document.querySelector(`[data-key="${cell.dataset.key?.replace('cell', 'tile') ?? ''}"]`),
        );
      },
      true,
    );
    // The browser tells when new text is presented, so some is added to the same frame.
    new MutationObserver(() => {
      for (const [look, element] of awaited) {
        if (element?.classList.contains(look)) {
          const witness = Object.assign(document.createElement('p'), { textContent: '.' });
          witness.setAttribute('elementtiming', look);
          document.body.append(witness);
          awaited.delete(look);
        }
      }
    }).observe(document.body, { subtree: true, attributeFilter: ['class'] });
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries() as (PerformanceEntry & {
        identifier: keyof Delays;
        element: Element;
      })[]) {
        times[entry.identifier].push(entry.startTime - touchedAt);
        entry.element.remove();
      }
    }).observe({ type: 'element' });
    return times;
  });
  for (let tap = 0; tap < tapsInRound; ++tap) {
    const touchPoints = [tap % 2 === 0 ? middle(3, 3) : middle(6, 5)];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await letPass(60);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await letPass(100);
    await page.waitForFunction(([times, before]) => times.selected.length > before, [delays, tap] as const);
    // Uneven, so that touches fall on every part of a frame.
    await letPass(50 + ((7 * tap) % 17));
  }
  return delays.jsonValue();
}

function summary(times: number[]): string {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share: number): string => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)}, of ${times.length} taps`;
}

/** The least that a page can do for a touch, which shows what the browser and this method take. */
async function showBarePage({ page }: Scene, moving: boolean): Promise<void> {
  await page.goto('about:blank');
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <style>
      div { position: fixed; inset: 0; touch-action: none }
      .pressed::after { content: '■' }
      hr { margin-top: 50vh; animation: pulse 1s infinite }
      @keyframes pulse { to { scale: 0.5 } }
    </style>
    ${moving ? '<hr>' : ''}
    <div data-key="square" onpointerdown="className = 'pressed selected'" onpointerup="className = ''"></div>`);
}

const site = new Site();
await site.start();
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(`From a touch to a presented frame, slowed ${slowdown} times (aim: 50 ms)`);
  const scenes = {
    'on a calm board': preparedRun(Array<string>(7).fill('painted')),
    'with four bombs burning': busiestRun(30),
  };
  for (const [name, run] of Object.entries(scenes)) {
    const delays: Delays[] = [];
    for (let round = 0; round < rounds; ++round) {
      delays.push(await withScene(browser, site.url, run, measureTaps));
    }
    console.log(`  ${name}, its cell is tinted:   ${summary(delays.flatMap(({ pressed }) => pressed))}`);
    console.log(`  ${name}, its tile is selected: ${summary(delays.flatMap(({ selected }) => selected))}`);
  }
  for (const moving of [false, true]) {
    const delays: number[] = [];
    for (let round = 0; round < rounds; ++round) {
      const { pressed } = await withScene(browser, site.url, busiestRun(30), async (scene) => {
        await showBarePage(scene, moving);
        return measureTaps(scene);
      });
      delays.push(...pressed);
    }
    console.log(`  a page of one square${moving ? ' and one moving line' : ''}: ${summary(delays)}`);
  }
} finally {
  await browser.close();
  site.stop();
}
