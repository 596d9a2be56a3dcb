import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { Board } from '../chess/board';
import { Player } from '../support/player';
import { expect, test } from '../support/test';

const mark = '[data-key="savingMark"]';

test('a second tab leaves the first alone until it takes over', async ({ player, page, context, site }) => {
  await player.open('game=chess');
  await player.tap('twoPlayer');
  await new Board(player).tap('e2e4');

  const second = new Player(await context.newPage(), site.url);
  await second.open('game=chess');
  await second.sees('already open');
  await second.inspect('other-tab');
  await new Board(player).tap('e7e5');
  await new Board(player).shows('e5', 'black pawn');
  await expect(page.locator(mark)).toHaveCount(0);

  await second.tap('takeOver');
  await player.sees('already open');
  await second.tap('twoPlayer', 'resume');
  await new Board(second).tap('g1f3');
  await new Board(second).shows('f3', 'white knight');

  // The first tab comes back to its game, as the second left it.
  await player.tap('takeOver');
  await new Board(player).shows('f3', 'white knight');
  await new Board(player).shows('e5', 'black pawn');
});

test('with storage full, play goes on under the mark, and is saved once there is room', async ({
  player,
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Quota/);
  const board = new Board(player);
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.open('game=chess');
  await player.tap('twoPlayer');
  await board.tap('e2e4');
  await expect(page.locator(mark)).toHaveText('nothing is being saved');
  await board.tap('e7e5');
  await player.inspect('storage-full');

  const question = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await question).type()).toBe('beforeunload');
  await (await question).dismiss();

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.locator(mark)).toHaveCount(0);
  await page.reload();
  await board.shows('e5', 'black pawn');
});

const testWithoutStorage = test.extend({
  async context({ playwright, launchOptions, viewport, hasTouch, isMobile, locale }, use, info) {
    const profile = info.outputPath('profile');
    const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
    mkdirSync(join(profile, 'Default'), { recursive: true });
    writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(blockSiteData));
    const options = { ...launchOptions, viewport, hasTouch, isMobile, locale };
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    await use(context);
    await context.close();
  },
});

testWithoutStorage('with storage blocked, play goes on and can be exported', async ({ player, page }) => {
  await player.open();
  await expect(page.locator(mark)).toHaveText('nothing is being saved');
  await player.tap('options', 'language-es', 'yourData');
  await player.sees('El navegador no');
  const download = page.waitForEvent('download');
  await player.tap('exportData');
  expect((await download).suggestedFilename()).toMatch(/^parlor-backup-.*\.json$/);
  await player.tap('back');
  await player.sees('música');
  await player.tap('back');
  await expect(player.item('status')).toBeEmpty();
});
