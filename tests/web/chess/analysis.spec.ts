import { readFile } from 'node:fs/promises';

import { Player } from '../support/player';
import { expect, test } from '../support/test';
import { Board } from './board';

const games = `[White "Home"][Black "Away"][Date "2026.05.02"]
1. e4 {[%cal Gg1f3][%csl Rd5] Takes the centre.} e5 (1... c5 {The Sicilian.} 2. Nf3 (2. c3 d5) d6)
2. Bc4 Nc6 3. Qh5 Nf6 $4 4. Qxf7# 1-0

[White "Guest"][Black "Home"]
1. d4 d5 2. c4 e6 1/2-1/2
`;

function clipboardOf({ page }: Player): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('by touch, games are imported, one is found by position and annotated, and all outlasts a reload', async ({
  player,
  page,
}) => {
  const board = new Board(player);
  await player.open('game=chess');
  await page.evaluate((text) => navigator.clipboard.writeText(text), games);
  await player.tap('library', 'import', 'paste', 'import', 'confirm', 'ownName0');
  await player.inspect('chess-imported');
  await player.tap('done', 'back', 'insights', 'reviewOwn');
  await player.sees('From 2 reviewed games.');
  await player.inspect('chess-insights');

  await player.open('game=chess');
  await player.tap('library');
  await player.sees('2 games');
  await player.inspect('chess-library');
  await player.tap('filter');
  await player.inspect('chess-filter');
  await player.tap('byPosition', 'e2', 'e4', 'blackToMove');
  await player.inspect('chess-position-editor');
  await player.tap('confirm');
  await player.sees('1 game');
  await player.tap('game1');
  await expect(player.item('markg1f3')).toBeVisible();
  await expect(player.item('line1')).toContainText('depth');
  await player.inspect('chess-analysis');

  await board.drag('f7f5');
  await expect(player.item('coachTitle')).toHaveText(/f5 is a/);
  await player.inspect('chess-analysis-tried');
  await player.tap('notesPanel', 'glyph2');
  await player.item('comment').fill('<b>Too bold.');
  await player.inspect('chess-notes');
  await player.tap('draw', 'pen1');
  await board.drag('d1h5');
  await player.tap('e8', 'e8');
  await expect(player.item('marke8e8')).toBeVisible();
  await player.inspect('chess-drawing');

  await player.answered();
  await page.reload();
  await player.tap('movesPanel');
  await player.sees('<b>Too bold.');
  await player.inspect('chess-tree');
  await player.tap('explorerPanel', 'exploree4');
  await expect(player.item('exploree5')).toContainText(/won 1.*%/);
  await player.inspect('chess-explorer');
  await player.tap('more');
  await player.inspect('chess-analysis-menu');
  await player.tap('done', 'back', 'back', 'library');
  const download = page.waitForEvent('download');
  await player.tap('export');
  const saved = (await readFile(await (await download).path(), 'utf8')).replaceAll('\n', ' ');
  expect(saved).toContain('(1... f5 $2 {[%csl Re8] [%cal Rd1h5] <b>Too bold.})');
  expect(saved).toContain('1. d4 d5 2. c4 e6');
});

test('two friends play by sending links, and a link shows a game', async ({ player, browser, site }) => {
  await player.open('game=chess');
  await player.tap('twoPlayer', 'menu', 'playByLink');
  await new Board(player).tap('e2e4');
  await player.inspect('chess-by-link');
  await player.tap('copyLink');
  await expect.poll(() => clipboardOf(player)).toContain('?friend=');

  const elsewhere = await browser.newContext();
  const friend = new Player(await elsewhere.newPage(), site.url);
  await friend.page.goto(await clipboardOf(player));
  await friend.sees('The last move was 1.');
  await new Board(friend).tap('c7c5');
  await friend.tap('copyLink');
  await expect.poll(() => clipboardOf(friend)).toContain('c7c5');
  await player.page.goto(await clipboardOf(friend));
  await elsewhere.close();
  await new Board(player).shows('c5', 'black pawn');

  await player.tap('back', 'library', 'game1', 'forwardStep', 'more', 'share', 'copyLink');
  await expect.poll(() => clipboardOf(player)).toContain('?chess=');
  await player.page.goto(await clipboardOf(player));
  await new Board(player).shows('e4', 'white pawn');
  await player.tap('forwardStep');
  await new Board(player).shows('c5', 'black pawn');
});
