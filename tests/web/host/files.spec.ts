import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { Board } from '../chess/board';
import { projectFolder } from '../support/site';
import { expect, test } from '../support/test';
import { drop, pick } from './device';

function desktop(folder: string, ...words: string[]): Buffer {
  return execFileSync(join(projectFolder, 'build/release/bin/parlor-data'), ['--data-dir', folder, ...words]);
}

function entriesOf(backup: Buffer): unknown[] {
  return (JSON.parse(backup.toString()) as { entries: unknown[] }).entries;
}

test('a backup takes a player from the desktop to the browser, and back', async ({ player, page }, info) => {
  const [home, elsewhere] = [info.outputPath('home'), info.outputPath('elsewhere')];
  mkdirSync(home);
  copyFileSync(join(projectFolder, 'tests/golden/samples/1/parlor.db'), join(home, 'parlor.db'));
  const backup = desktop(home, 'export');

  await player.open('lang=en');
  await player.tap('options', 'yourData');
  const chooser = page.waitForEvent('filechooser');
  await player.tap('importData');
  await (await chooser).element().evaluate((input) => input.dispatchEvent(new Event('cancel')));
  await expect(page.locator('input[type="file"]')).toHaveCount(0);
  await pick(player, 'importData', 'cut.json', backup.subarray(0, 500));
  await player.sees('“cut.json” is cut short');
  await player.inspect('import-refused');
  await player.tap('done');
  await pick(player, 'importData', 'backup.json', backup);
  await player.sees('The backup has been added to your data.');
  await player.inspect('imported');

  await page.reload();
  await player.sees('continue · level');
  await player.tap('options', 'yourData');
  const download = page.waitForEvent('download');
  await player.tap('exportData');
  await player.isTold('Saved as “parlor-backup-');
  desktop(elsewhere, 'import', await (await download).path());
  expect(JSON.parse(desktop(elsewhere, 'check').toString())).toMatchObject({ unreadable: [] });
  expect(entriesOf(desktop(elsewhere, 'export'))).toEqual(expect.arrayContaining(entriesOf(backup)));

  // A share sheet is used where there is one, and a download if it refuses the file.
  await page.evaluate(() => {
    const answers = ['AbortError', 'NotAllowedError'];
    navigator.canShare = () => true;
    navigator.share = (data) => {
      document.body.dataset.shared = data?.files?.[0].name;
      return Promise.reject(new DOMException('', answers.shift()));
    };
  });
  let downloads = 0;
  page.on('download', () => ++downloads);
  await page.locator('[data-key="notice"]').tap();
  await player.tap('exportData');
  await expect(page.locator('body')).toHaveAttribute('data-shared', /^parlor-backup/);
  await player.tap('exportData');
  await player.isTold('Saved as');
  await expect.poll(() => downloads).toBe(1);
});

test('games come by drop and paste, and leave by the clipboard', async ({ player, page, context }) => {
  const board = new Board(player);
  const byHand = page.locator('dialog');
  await player.open();
  await drop(
    page,
    readFileSync(join(projectFolder, 'tests/golden/samples/1/run.wmreplay'), 'utf8'),
    'run.wmreplay',
  );
  await player.hears('score checked');
  await drop(page, '[White "half a pair \ud83d"]\n\n1. d4 *\n\n[White "B"]\n\n1. c4 *');
  await player.sees('2 games');

  // Ctrl+V needs no permission.
  await page.evaluate(() => navigator.clipboard.writeText('1. e4 e5 *'));
  await player.press('Control+v');
  await player.tap('more', 'share');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.tap('copyPgn');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/\[Event.*1\. e4 e5/s);
  await player.tap('cancel');
  await expect(player.item('more')).toBeVisible();
  await player.tap('back', 'paste');
  await board.shows('a1', 'white rook');

  await page.evaluate(() => {
    const refuse = () => Promise.reject(new Error('refused'));
    Object.assign(navigator.clipboard, { readText: refuse, writeText: refuse });
  });
  await player.tap('more', 'share', 'copyFen');
  await expect(byHand.getByRole('textbox')).toHaveValue(/^rnbqkbnr\//);
  await player.inspect('copy-by-hand');
  await player.press('Control+c', 'Escape');
  await player.tap('cancel');
  await expect(player.item('more')).toBeVisible();
  await player.tap('back', 'paste');
  await expect(byHand).toContainText('You can paste here instead.');
  await player.press('Control+v');
  await board.shows('a1', 'white rook');
});
