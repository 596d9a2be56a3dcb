// node bench/web/library.ts GAMES.pgn.gz: the library with no games, 1,000 and 10,000, and the wait for the engine's
// first line. Each time is from the input to the page's text, the median of five.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as letPass } from 'node:timers/promises';

import type { Locator, Page } from '@playwright/test';

import { projectFolder } from '../../tests/web/support/site.ts';
import { median, processMegabytes, sampleGame, tap, withPhone } from './phone.ts';

const runs = [0, 1, 2, 3, 4];
const positions = [
  'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq -',
  'r3k3/8/3p4/2p1p3/2P1P3/3P4/8/R3K1N1 w',
];

function item(page: Page, key: string): Locator {
  return page.locator(`[data-topmost]:not([inert]) [data-key="${key}"]`);
}

/** Clicks the item, or types `text` into it, and waits until the application has answered and `done` is on the page. */
function milliseconds(page: Page, key: string, done: RegExp, text?: string): Promise<number> {
  return item(page, key).evaluate(
    async (control: HTMLInputElement, { pattern, typed }) => {
      const start = performance.now();
      if (typed === undefined) {
        control.click();
      } else {
        control.value = typed;
        control.dispatchEvent(new Event('input', { bubbles: true }));
      }
      const shown = (): string => document.querySelector('[data-topmost]')?.textContent ?? '';
      do {
        await new Promise((resume) => setTimeout(resume));
      } while (
        document.querySelector('[data-waiting]') ||
        shown().includes('Searching') ||
        !new RegExp(pattern).test(shown())
      );
      return performance.now() - start;
    },
    { pattern: done.source, typed: text },
  );
}

async function openFile(page: Page, text: Buffer): Promise<void> {
  await tap(page, 'openPgn');
  const chooser = page.waitForEvent('filechooser');
  await tap(page, 'browse');
  await (await chooser).setFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer: text });
}

async function report(name: string, measure: (run: number) => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (const run of runs) {
    times.push(await measure(run));
    await letPass(600);
  }
  console.log(`  ${name}: ${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`);
}

for (const count of [0, 1000, 10_000]) {
  console.log(`${count} games`);
  await withPhone(async (first, url, browser) => {
    let page = first;
    const start = async (): Promise<number> => {
      await page.goto(`${url}?game=chess`);
      await item(page, 'library').waitFor();
      return page.evaluate(() => performance.now());
    };
    await start();
    await page.evaluate(() => navigator.serviceWorker.ready);
    if (count > 0) {
      const maker = join(projectFolder, 'bench/storage/named_games.sh');
      await openFile(page, execFileSync(maker, [process.argv[2], String(count)], { maxBuffer: 2 ** 28 }));
      await tap(page, 'import');
      console.log(`  import: ${(await milliseconds(page, 'confirm', /already here/)).toFixed(0)} ms`);
      await letPass(2000);
    }
    await report('start', start);
    // A new process, without what the import and those starts have left to collect.
    page = await first.context().newPage();
    await first.close();
    await start();
    await report('list', async () => {
      const time = await milliseconds(page, 'library', /games/);
      await tap(page, 'back');
      return time;
    });
    await tap(page, 'library');
    if (count > 0) {
      await report('by name', (run) => milliseconds(page, 'player', /game/, `player32${run}`));
      await item(page, 'player').fill('');
      for (const fen of positions) {
        await report('by position', async () => {
          await tap(page, 'filter', 'byPosition');
          await item(page, 'fen').fill(fen);
          return milliseconds(page, 'confirm', /\d games?/);
        });
      }
    }
    await letPass(3000);
    console.log(`  memory: ${Math.max(...(await processMegabytes(browser, 'renderer'))).toFixed(0)} MB`);
  });
}

await withPhone(async (page, url) => {
  await page.goto(`${url}?game=chess`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await openFile(page, Buffer.from(sampleGame));
  for (let round = 0; round < 4; ++round) {
    await report('the first line after a step', () => milliseconds(page, 'forwardStep', /depth \d/));
  }
});
