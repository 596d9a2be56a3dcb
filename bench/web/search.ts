// The search in a Worker beside the native one. Both review the same game to the same number of nodes, on one core.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

import { projectFolder } from '../../tests/web/support/site.ts';
import { median, reviewSampleGame, sampleGame, withPhone } from './phone.ts';

const runs = 3;

function nativeSeconds(): number {
  const start = performance.now();
  const program = join(projectFolder, 'build/release/bin/parlor-chess');
  execFileSync('taskset', ['--cpu-list', '0', program, 'review', '--json', '-'], {
    input: sampleGame,
    stdio: 'pipe',
  });
  return (performance.now() - start) / 1000;
}

/** From the order to the reply, which includes starting the Worker. */
function browserSeconds(): Promise<number> {
  return withPhone(async (page, url) => {
    await page.goto(`${url}?game=chess`);
    await page.locator('[data-topmost]').waitFor();
    await page.evaluate(() => navigator.serviceWorker.ready);
    const times = await page.evaluateHandle(() => {
      const record = { start: 0, end: 0 };
      const post = Reflect.get(Worker.prototype, 'postMessage') as (message: unknown) => void;
      Worker.prototype.postMessage = function (this: Worker, message: { order?: { kind: string } }) {
        if (message.order?.kind === 'ReviewRequest') {
          record.start = performance.now();
          this.addEventListener('message', () => (record.end = performance.now()));
        }
        post.call(this, message);
      };
      return record;
    });
    await reviewSampleGame(page);
    return times.evaluate(({ start, end }) => (end - start) / 1000);
  });
}

const native: number[] = [];
const browser: number[] = [];
for (let run = 0; run < runs; ++run) {
  native.push(nativeSeconds());
  browser.push(await browserSeconds());
}
console.log(`Reviewing a game of 17 moves, median of ${runs} (aim: 0.7 of the native speed)`);
console.log(
  `  native ${median(native).toFixed(2)} s, browser ${median(browser).toFixed(2)} s: ${(median(native) / median(browser)).toFixed(2)}`,
);
