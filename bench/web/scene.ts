// WordMonger on a slowed phone, for the benchmarks of frames and taps. The slowdown is their argument, or else 4.
//
// The busiest scene is that of bench/app/app_bench.cpp. It arrives in a backup file, so its gems, reserve and rolls differ.

import { setTimeout as letPass } from 'node:timers/promises';

import type { Browser, CDPSession, Page, Worker } from '@playwright/test';

import {
  importRuns,
  lightBomb,
  preparedRun,
  resumeRun,
  type SavedRun,
} from '../../tests/web/wordmonger/prepared.ts';
import { phone } from './phone.ts';

export const slowdown = Number(process.argv[2] ?? 4);

export interface Scene {
  browser: Browser;
  page: Page;
  session: CDPSession;
  middle: (column: number, row: number) => { x: number; y: number };
}

/** Four bombs, locks and the chicken, over a bottom row whose word defuses two bombs and drops every tile. */
export function busiestRun(fuseSeconds: number): SavedRun {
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

export async function withScene<T>(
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
  // The page has to slide into place first.
  await letPass(500);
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
