import { expect, test } from '../support/test';
import { Board } from './board';

test('the fox is chosen by touch, speaks, and plays as it does on the desktop', async ({ player }) => {
  const board = new Board(player);
  await player.open('game=chess&seed=1');
  await player.tap('singlePlayer', 'fox');
  await expect(player.item('fox')).toHaveRole('radio');
  await expect(player.item('fox')).toHaveAccessibleName('the fox');
  await player.sees('Sets traps.');
  await player.inspect('chess-castle');
  await player.tap('moreOpponents');
  await player.sees('match me');
  await player.inspect('chess-more-opponents');
  await player.tap('cancel', 'odds');
  await player.sees('One side starts without a piece.');
  await player.inspect('chess-odds');
  await player.tap('done', 'play');
  await expect(player.item('opponentRemark')).toHaveText('Do take whatever you like.');
  await player.inspect('chess-greeting');

  // tests/chess/screens/game/castle_test.cpp has the same game.
  for (const [move, reply] of [
    ['e2e3', 'e5'],
    ['g1f3', 'Nc6'],
    ['b1c3', 'Bb4'],
    ['f1e2', 'e4'],
  ] as const) {
    await board.tap(move);
    await expect(player.item('moveStrip')).toHaveText(new RegExp(`${reply}\\s*$`));
  }
  await expect(player.item('blackCaption')).toHaveText('the fox');
  await player.inspect('chess-against-the-fox');
});

test('an opponent whose networks cannot be fetched says so, and plays on once they can', async ({
  player,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/503|could not be downloaded/);
  site.fails = (name) => name.includes('weights');
  const board = new Board(player);
  await player.open('game=chess&seed=1');
  await player.tap('singlePlayer', 'play');
  await board.tap('e2e3');
  await player.hears('black');
  await board.tap('g1f3');
  await player.isTold('The computer could not find a move, and will try again');
  site.fails = () => false;
  await expect(player.item('moveStrip')).toHaveText(/2\.\s*Nf3\s*[A-Za-h]/);
});
