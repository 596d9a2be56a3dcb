import { readFile } from 'node:fs/promises';

import type { Player } from '../support/player';
import { expect, test } from '../support/test';
import { Board } from './board';

const white = '<img src=x onerror=alert(1)>';
const black = '<b>Noir</b>';
const markedUp = `[Event "<i>Club</i> night"]
[White "${white}"]
[Black "${black}"]
1. e4 {<u>King's</u> pawn} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "Second"]
1. e4 e5 2. Ke3 *
`;

async function chooseFile(player: Player, name: string, text: string): Promise<void> {
  const chooser = player.page.waitForEvent('filechooser');
  await player.tap('browse');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a pasted PGN shows its markup as text, and is stepped through and exported', async ({
  player,
  page,
}) => {
  const board = new Board(player);
  await player.open('game=chess');
  await player.tap('openPgn');
  await expect(player.item('paste')).toBeVisible();
  await player.inspect('chess-open');
  await page.evaluate((text) => navigator.clipboard.writeText(text), markedUp);
  await player.tap('paste');
  await expect(player.item('game1')).toContainText(black);
  await expect(player.item('game2')).toContainText('Ke3 is not legal there');
  await player.inspect('chess-pgn-list');

  await player.tap('game1');
  await player.sees('<i>Club</i> night');
  await player.sees(white);
  await expect(page.locator('b, i, u, img[src="x"]')).toHaveCount(0);
  await player.tap('forwardStep');
  await player.sees("<u>King's</u> pawn");
  await expect(page.locator('b, i, u, img[src="x"]')).toHaveCount(0);
  await player.inspect('chess-viewer');
  await player.press('End');
  await expect.poll(() => board.piecesOver('f7')).toEqual(['wood-white-queen']);
  await player.tap('backStep', 'more', 'playOn');
  await expect(player.item('againstFriend')).toBeVisible();
  await player.inspect('chess-play-on');

  await player.tap('cancel', 'more', 'share', 'copyFen');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^r1bqkb1r\/pppp1ppp/);
  await player.inspect('chess-share');
  const download = page.waitForEvent('download');
  await player.tap('savePgn');
  expect((await download).suggestedFilename()).toMatch(/^chess-.*\.pgn$/);
  const saved = await readFile(await (await download).path(), 'utf8');
  expect(saved).toContain(`[White "${white}"]`);
  expect(saved).toContain('4. Qxf7# 1-0');
});

test('every game of a long file is reached by scrolling and by keys', async ({ player }) => {
  const count = 3000;
  const games = Array.from({ length: count }, (_, index) => `[White "Player ${index + 1}"]\n1. e4 *\n\n`);
  await player.open('game=chess');
  await player.tap('openPgn');
  await chooseFile(player, '<b>many.pgn', games.join(''));
  await player.sees('<b>many.pgn');
  await player.sees(/3,000 games(?! so far)/);

  await player.drag({ x: 200, y: 700 }, { x: 200, y: 300 });
  await expect(player.item('game1')).not.toBeInViewport();
  const scroller = player.item('games').locator('..');
  await scroller.evaluate((each) => each.scrollTo(0, each.scrollHeight));
  await expect(player.item(`game${count}`)).toBeInViewport({ ratio: 1 });
  expect(await player.top.getByRole('listitem').count()).toBeLessThan(200);

  // Past the rows that were at hand.
  await player.item(`game${count}`).focus();
  for (let game = count - 1; game >= count - 60; --game) {
    await player.press('ArrowUp');
    await expect(player.item(`game${game}`)).toBeFocused();
  }
  await expect(player.item(`game${count - 60}`)).toBeInViewport();
  await player.press('Enter');
  await player.sees(`Player ${count - 60} – black`);
});
