// How smooth the site is on a slow phone: its frames at WordMonger's busiest, and how soon a tap shows.
// Usage: node bench/web/frames.ts [SLOWDOWN], after building the site. SLOWDOWN is 4 unless given.
//
// The scene is that of bench/app/app_bench.cpp. It arrives in a backup file, so its gems, reserve and rolls differ.
// Time cannot be skipped, so the wait for the blast is sat out and not counted.
// Frames are counted by Chromium's compositor, which, like its rasterizer and the mixer, cannot be slowed.

import { setTimeout as letPass } from 'node:timers/promises';

import { type Browser, type CDPSession, chromium, type Page, type Worker } from '@playwright/test';

import { chromiumOptions } from '../../tests/web/support/chromium.ts';
import { Site } from '../../tests/web/support/site.ts';
import {
  importRuns,
  lightBomb,
  preparedRun,
  resumeRun,
  type SavedRun,
} from '../../tests/web/wordmonger/prepared.ts';
import { phone } from './phone.ts';

const slowdown = Number(process.argv[2] ?? 4);
const rounds = 3;
const tapRounds = 3;
const tapsInRound = 10;

/** A partial frame moves all that was moving, but a change from the page's thread has to wait for a later one. */
type Fate = 'whole' | 'partial' | 'dropped';

interface TraceEvent {
  name: string;
  pid: number;
  /** In microseconds. */
  ts: number;
  args?: { frame_reporter?: { frame_sequence: number; state: string } };
}

type Delays = Record<'pressed' | 'selected', number[]>;

interface Scene {
  browser: Browser;
  page: Page;
  session: CDPSession;
  middle: (column: number, row: number) => { x: number; y: number };
}

/** Four bombs, locks and the chicken, over a bottom row whose word defuses two bombs and drops every tile. */
function busiestRun(fuseSeconds: number): SavedRun {
  const run = preparedRun(['teonsia', 'liGdrem', 'awenOtc', 'uqzarte', 'Nosilab', 'ehivudr', 'jukebox'], {
    reserve: 'painted',
    bird: { ticks: 0, egg_column: 1 },
    slides_since_rocket: 7,
  });
  for (const cell of [
    [1, 6],
    [4, 6],
    [5, 1],
    [2, 3],
  ] as const) {
    lightBomb(run, cell, fuseSeconds);
  }
  return run;
}

/** Chromium slows only a page's own thread. This has the application's Worker lose as much before each answer. */
async function slowDown(worker: Worker): Promise<void> {
  await worker.evaluate((rate) => {
    let start = performance.now();
    const [post, later] = [postMessage.bind(self), setTimeout.bind(self)];
    // A task starts with a timer, or by reading a message.
    const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
    Object.defineProperty(MessageEvent.prototype, 'data', {
      get(): unknown {
        start = performance.now();
        return data?.get?.call(this);
      },
    });
    Object.assign(self, {
      setTimeout: (task: () => void, delay: number) =>
        later(() => {
          start = performance.now();
          task();
        }, delay),
      postMessage(message: unknown) {
        const end = start + rate * (performance.now() - start);
        do {
          start = performance.now();
        } while (start < end);
        post(message);
      },
    });
  }, slowdown);
}

async function withScene<T>(
  browser: Browser,
  url: string,
  run: SavedRun,
  play: (scene: Scene) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage(phone);
  await page.goto(url);
  await importRuns(page, run);
  const session = await page.context().newCDPSession(page);
  const worker = page.workers().find((each) => each.url().includes('app_worker'));
  if (!worker) {
    throw new Error('the application has no Worker');
  }
  await slowDown(worker);
  await resumeRun(page, 'play');
  const box = await page.locator('[data-key="board"]').evaluate((board) => {
    const { x, y, width } = board.getBoundingClientRect();
    return { x, y, pitch: width / 7 };
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await letPass(300);
  const middle = (column: number, row: number) => ({
    x: box.x + (column + 0.5) * box.pitch,
    y: box.y + (row + 0.5) * box.pitch,
  });
  const result = await play({ browser, page, session, middle });
  await page.close();
  return result;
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
async function showBarePage({ page }: Scene): Promise<void> {
  await page.goto('about:blank');
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <style>div { position: fixed; inset: 0; touch-action: none } .pressed::after { content: '■' }</style>
    <div data-key="square" onpointerdown="className = 'pressed selected'" onpointerup="className = ''"></div>`);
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
  console.log('From a touch to a presented frame (aim: 50 ms)');
  const scenes = {
    'on a calm board': preparedRun(Array<string>(7).fill('painted')),
    'with four bombs burning': busiestRun(30),
  };
  for (const [name, run] of Object.entries(scenes)) {
    const delays: Delays[] = [];
    for (let round = 0; round < tapRounds; ++round) {
      delays.push(await withScene(browser, site.url, run, measureTaps));
    }
    console.log(`  ${name}, its cell is tinted:   ${summary(delays.flatMap(({ pressed }) => pressed))}`);
    console.log(`  ${name}, its tile is selected: ${summary(delays.flatMap(({ selected }) => selected))}`);
  }
  const bare = await withScene(browser, site.url, busiestRun(30), async (scene) => {
    await showBarePage(scene);
    return measureTaps(scene);
  });
  console.log(`  a page of one square, for comparison: ${summary(bare.pressed)}`);
} finally {
  await browser.close();
  site.stop();
}
