import { expect, test } from '../support/test';
import { Board } from './board';
import { importRuns, preparedRun, resumeRun } from './prepared';

test('a language is fetched when it is chosen, and then plays with no network', async ({ player, site }) => {
  const board = new Board(player);
  const fetched = (): string[] => site.requested.filter((name) => /\/(en-1|es-2|fr-2)\./.test(name));
  await player.open();
  await player.sees('Ready to play offline.');
  expect(fetched()).toEqual([]);

  await player.tap('wordmonger', 'options', 'words-es');
  await player.inspect('words-language');
  await player.tap('back', 'play');
  await player.sees('Drag the L onto the E');
  expect(fetched().sort()).toEqual([
    expect.stringContaining('es-2.dictionary'),
    expect.stringContaining('es-2.lexicon'),
  ]);

  site.stop();
  await player.open('game=wordmonger');
  await player.tap('relaxed');
  await board.ready();
  const word = await board.playHint();
  await player.inspect('words-spanish');
  await player.tap('pause', 'leave', 'wordBook');
  await player.sees(word.toLowerCase());
});

test('a run waits for its words, and their download can be tried again', async ({
  player,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  site.fails = (name) => name.includes('fr-2.');
  await player.open('game=wordmonger');
  await player.tap('options', 'words-fr', 'back', 'play');
  await player.sees('They are being fetched.');
  await player.inspect('words-waiting');
  site.fails = () => false;
  await player.tap('retry');
  await player.sees('Drag the U onto the A');
});

test('a refused word can be added in a relaxed run', async ({ player, page }) => {
  const board = new Board(player);
  await player.open();
  const rows = ['teonsia', 'ligdrem', 'awenotc', 'uqzarte', 'nosilab', 'ehivudr', 'londonx'];
  await importRuns(page, preparedRun(rows, { mode: 'relaxed' }));
  await resumeRun(page, 'relaxed');
  await board.ready();
  await board.swipe([0, 6], [5, 6]);
  await player.sees('names do not count');
  await player.inspect('words-refused');
  await player.tap('addWord');
  await expect(player.item('addWord')).toHaveCount(0);
  await player.tap('pause', 'leave', 'options', 'ownWords');
  await player.sees('london');
  await player.inspect('words-own');
});
