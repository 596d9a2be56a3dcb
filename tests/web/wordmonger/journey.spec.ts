import { expect, test } from '../support/test';
import { Board } from './board';
import { playSolution } from './solutions';

test('a board of the journey is won by touch, and its link challenges a friend', async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const board = new Board(player);
  await player.open('game=wordmonger');
  await player.tap('journey');
  await player.inspect('journey-map');
  await player.tap('board1');
  await player.inspect('journey-brief');
  await player.tap('playBoard');
  await board.ready();
  const dealt = await board.rows();
  await player.inspect('journey-board');
  await playSolution(board, 1);
  await player.sees('brilliant!');
  await player.inspect('journey-won');

  await player.tap('sendChallenge');
  await player.sees('on the clipboard');
  const message = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(message.slice(message.indexOf('http')));
  await player.sees('to beat:');
  await player.tap('playBoard');
  await board.ready();
  expect(await board.rows()).toEqual(dealt);
});

test('a mistyped link says so, and the calendar and trophies open', async ({ player }) => {
  await player.open('challenge=12203-0000');
  await player.sees('has a mistake in it');
  await player.inspect('challenge');
  await player.tap('back', 'trophies');
  await player.sees('0 of 25');
  await player.inspect('trophies');
  await player.tap('showBests');
  await player.inspect('bests');
  await player.tap('back', 'daily');
  await player.sees('wordsmith');
  await player.tap('pastDays', 'earlierMonth');
  await player.inspect('past-days');
  await player.tap('day1', 'playDay');
  await expect(player.item('board')).toBeVisible();
});
