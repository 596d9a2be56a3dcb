import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { Board } from '../chess/board';
import { Player } from '../support/player';
import { siteFolder } from '../support/site';
import { expect, test } from '../support/test';
import { setHidden } from './device';
import { makeLaterVersion } from './later_version';

test('after one visit the site can be installed, and starts with no network', async ({
  player,
  page,
  site,
}) => {
  await player.open();
  await player.sees('Ready to play offline.');
  const large = site.requested.filter((name) => /\.(wasm|bin)$/.test(name));
  expect(large, 'each large file is fetched once').toHaveLength(13);

  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await player.tap('install');
  await player.sees('Open the browser’s menu');
  await player.inspect('install');
  await player.tap('done');
  await page.evaluate(() => {
    const prompt = (): Promise<boolean> =>
      Promise.resolve().then(() => dispatchEvent(new Event('appinstalled')));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await player.tap('install');
  await expect(player.item('options')).toBeVisible();
  await expect(player.item('install')).toHaveCount(0);
  expect(readdirSync(join(siteFolder, 'licenses'))).toContain('WordNet.txt');

  site.stop();
  await player.open('game=chess');
  await player.tap('singlePlayer', 'play');
  await new Board(player).tap('e2e4');
  await player.hears('black');
  // The second reply is the first that needs the networks.
  await new Board(player).tap('g1f3');
  await expect(player.item('moveStrip')).toHaveText(/2\.\s*Nf3\s*[A-Za-h]/);
});

test('a new version waits for the launcher, and its files never meet the old', async ({
  player,
  page,
  context,
  site,
}, info) => {
  const versions = { old: 0, later: 0 };
  page.on('worker', (worker) => ++versions[worker.url().endsWith('-later.js') ? 'later' : 'old']);
  await player.open();
  await player.sees('Ready to play offline.');
  await player.tap('chess', 'continue', 'singlePlayer', 'play');

  makeLaterVersion((site.root = info.outputPath('later')));
  await setHidden(page, false);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  // The host no longer has the script of this version's jobs.
  await new Board(player).tap('e2e4');
  await player.hears('black');
  const second = new Player(await context.newPage(), site.url);
  await second.open();
  await second.sees('already open');
  expect(second.page.workers().filter((worker) => worker.url().includes('-later'))).toEqual([]);
  expect(versions.old).toBeGreaterThan(1);

  await player.tap('menu', 'mainMenu');
  await player.tap('back');
  await player.sees('A new version is ready.');
  expect(versions.later).toBe(0);
  versions.old = 0;
  await player.tap('update');
  await player.sees('Ready to play offline.');
  await player.sees('your move');
  expect(versions).toEqual({ old: 0, later: 1 });

  // The second tab runs nothing more until it takes over, and then it has the new version too.
  await second.tap('takeOver');
  await second.sees('your move');
  expect(second.page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('-later')]);
});

test('a download that fails can be tried again', async ({ player, page, site, expectedErrors }) => {
  expectedErrors.push(/503/, /bad-precaching-response|Failed to fetch|integrity/);
  const message = page.getByRole('alert');
  const again = page.getByRole('button', { name: 'try again' });
  site.fails = (name) => name.includes('/index-');
  await page.goto(site.url);
  for (const next of ['/parlor-', '/app_worker-', '/en-2.dictionary-|/mixer-']) {
    await expect(message).toHaveText('Parlor could not be downloaded. Check your connection.', {
      useInnerText: true,
    });
    site.fails = (name) => new RegExp(next).test(name);
    await Promise.all([page.waitForEvent('framenavigated'), again.tap()]);
  }

  await player.sees('Some files could not be downloaded.');
  site.fails = (name) => name.includes('/job_worker-');
  const asked = (part: string): number => site.requested.filter((name) => name.includes(part)).length;
  const before = asked('/job_worker-');
  await player.tap('retryDownload');
  await expect.poll(() => asked('/job_worker-')).toBeGreaterThan(before);
  await player.sees('Some files could not be downloaded.');
  site.fails = () => false;
  await player.tap('retryDownload');
  await player.sees('Ready to play offline.');
});
