import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Page } from '@playwright/test';

import { Board, scholarsMate } from '../chess/board';
import { projectFolder } from '../support/site';
import { expect, test } from '../support/test';
import { drop, pick } from './device';

const samples = join(projectFolder, 'tests/golden/samples/1');

/** No job starts but the check of a replay, so each stays in progress. The page counts the Workers that are ended. */
async function stallJobs(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: { order?: { kind: string } }, options?: object): void {
        if (!message.order || message.order.kind === 'ReplayCheckRequest') {
          super.postMessage(message, options);
        }
      }

      override terminate(): void {
        document.body.dataset.ended = String(Number(document.body.dataset.ended ?? 0) + 1);
        super.terminate();
      }
    };
  });
}

/** Does `leave`, which must end a Worker. */
async function cancelBy(page: Page, leave: () => Promise<void>): Promise<void> {
  const ended = async (): Promise<number> => Number(await page.locator('body').getAttribute('data-ended'));
  const before = await ended();
  await leave();
  await expect.poll(ended).toBeGreaterThan(before);
}

test.beforeEach(({ page }) => stallJobs(page));

test('the import of a backup shows its progress, and is cancelled', async ({ player, page }, info) => {
  const home = info.outputPath('home');
  mkdirSync(home);
  copyFileSync(join(samples, 'parlor.db'), join(home, 'parlor.db'));
  const desktop = join(projectFolder, 'build/release/bin/parlor-data');
  await player.open();
  await player.tap('options', 'yourData');
  await pick(player, 'importData', 'backup.json', execFileSync(desktop, ['--data-dir', home, 'export']));
  await expect(player.top.getByRole('progressbar')).toHaveAccessibleName('Reading “backup.json”…');
  await player.inspect('importing');
  await cancelBy(page, () => player.tap('cancel'));
  await expect(player.item('importData')).toBeVisible();
});

test('so are a review, the search for puzzles, and the reading of PGN', async ({ player, page }) => {
  const progress = player.top.getByRole('progressbar');
  await player.open('game=chess');
  await player.tap('twoPlayer');
  await new Board(player).tap(...scholarsMate);
  await player.tap('review');
  await expect(progress).toBeVisible();
  await player.inspect('chess-reviewing');
  await cancelBy(page, () => player.tap('back'));

  await player.tap('back', 'singlePlayer', 'play');
  await new Board(player).tap('e2e4');
  await player.tap('menu', 'resign', 'confirm', 'mainMenu');
  await player.item('practice').waitFor();
  await player.settle();
  await player.tap('practice');
  await expect(progress).toBeVisible();
  await player.inspect('chess-finding-puzzles');
  await cancelBy(page, () => player.tap('leavePractice'));

  await drop(page, '1. e4 e5 *', 'game.pgn');
  await expect(progress).toBeVisible();
  await player.inspect('chess-reading-pgn');
  await cancelBy(page, () => player.tap('back'));
});

test('so is a recap', async ({ player, page }) => {
  await player.open('game=wordmonger');
  await player.tap('replays');
  await pick(player, 'openReplay', 'run.wmreplay', readFileSync(join(samples, 'run.wmreplay')));
  await player.tap('fileRecap');
  await expect(player.item('fileRecap')).toHaveCount(0);
  await player.inspect('words-recapping');
  await cancelBy(page, () => player.tap('back'));
});
