import { expect, test } from '../support/test';
import { pauseWorkersAt } from './pause';

test('the title leads to the menu, the guide, the records and the options', async ({ player, page }) => {
  const resume = await pauseWorkersAt(page, '[data-page="chessTitle"]');
  await player.open();
  await player.tap('chess');
  await expect(player.item('continue')).toBeFocused();
  await player.inspect('chess-title');
  await resume();
  await expect(player.item('singlePlayer')).toBeFocused();
  await player.inspect('chess-menu');

  await player.tap('howToPlay');
  await expect(player.top.getByRole('img', { name: /^diagram: / }).first()).toBeVisible();
  await player.inspect('chess-guide');
  await player.tap('controls');
  await expect(player.item('controls')).toBeChecked();
  await player.tap('back', 'records');
  await expect(player.top.getByRole('img', { name: /^beat novice/ })).toBeVisible();
  await player.inspect('chess-records');
  for (const sheet of [2, 3, 4]) {
    await player.tap('nextPage');
    await expect(player.top.getByRole('img', { name: `page ${sheet} of 4` })).toBeVisible();
    await player.inspect(`chess-records-${sheet}`);
  }
  await player.tap('back', 'options', 'metal');
  await expect(player.item('metal')).toBeChecked();
  await player.inspect('chess-options');
  await player.tap('back', 'practice');
  await expect(player.item('leavePractice')).toBeVisible();
  await player.inspect('chess-practice-empty');

  // The flames settle.
  await player.tap('leavePractice');
  await expect(player.item('singlePlayer')).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});
