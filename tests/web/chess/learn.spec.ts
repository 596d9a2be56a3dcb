import { gzipSync } from 'node:zlib';

import { expect, test } from '../support/test';
import { Board } from './board';

test('a newcomer takes a lesson by touch and by keys, and it is there after a reload', async ({
  player,
  page,
}) => {
  const board = new Board(player);
  await player.open('game=chess');
  await player.tap('learn', 'start-rook');
  await player.sees('lesson: the rook');
  await player.inspect('learn');
  await player.tap('plan', 'continue', 'continue');
  await board.drag('d2d4');
  await player.hears('By way of d4');
  await player.inspect('lesson-wrong');
  await player.press('Enter');
  await expect(board.square('d4')).toBeFocused();
  await board.walk('d2d6');
  await expect(player.item('continue')).toBeFocused();
  for (const moves of [
    ['b2e2', 'e2e5'],
    ['e2e5', 'e5b5'],
    ['a1a5', 'a5d5', 'd5d3', 'd3f3'],
  ]) {
    await player.tap('continue');
    await board.tap(...moves);
  }
  await player.tap('finish');
  await player.sees('lesson: the rook, done');
  await page.reload();
  await player.sees('lesson: the rook, done');
});

test('puzzles are imported from a packed file, a hint is given, and an opening is trained', async ({
  player,
  page,
}) => {
  const board = new Board(player);
  await player.open('game=chess');
  await player.tap('learn', 'start-fork', 'puzzles');
  await player.inspect('puzzle-menu');
  await player.tap('importPuzzles');
  const chooser = page.waitForEvent('filechooser');
  await player.tap('chooseFile');
  const table = 'FEN,Moves,Rating,Themes\n6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1,a7a6 b1b8,1200,mateIn1\n';
  await (
    await chooser
  ).setFiles({ name: 'puzzles.csv.gz', mimeType: 'application/gzip', buffer: gzipSync(table) });
  await player.hears('1 puzzle was added.');
  await player.tap('done');
  await player.sees('You have 1 imported');

  await player.tap('back', 'theme-fork', 'hint');
  await player.sees('Look at the ');
  await player.tap('back', 'back', 'openings');
  await player.inspect('openings');
  await player.tap('italian', 'learnCourse');
  await board.tap('e2e4');
  await player.sees('play Nf3');
});
