import { Board } from '../chess/board';
import { expect, test } from '../support/test';

test('the system’s Back goes one step, before and after a reload', async ({ player, page }) => {
  const board = new Board(player);
  const back = async (to: string): Promise<void> => {
    await page.waitForFunction(() => (history.state as { above: boolean }).above);
    await page.goBack();
    await expect(player.item(to)).toBeVisible();
  };
  await player.open();
  await player.tap('options', 'yourData');
  await expect(player.item('exportData')).toBeVisible();
  // Chrome would skip the launcher's entry if Back led to a new one.
  await page.evaluate(() => Object.defineProperty(history, 'pushState', { value: null, configurable: true }));
  await back('yourData');
  await back('chess');
  await page.evaluate(() => Reflect.deleteProperty(history, 'pushState'));

  await player.tap('chess', 'continue', 'twoPlayer');
  await board.tap('e2e4');
  await board.shows('e4', 'white pawn');
  await page.reload();
  await board.shows('e4', 'white pawn');
  await player.tap('menu');
  await expect(player.item('mainMenu')).toBeVisible();
  await back('flip');
  await player.tap('menu', 'mainMenu');
  await expect(player.item('twoPlayer')).toBeVisible();
  await player.tap('back');
  await page.waitForFunction(() => !(history.state as { above: boolean }).above);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('the address chooses the game and the language, and a fault in it is named', async ({
  player,
  page,
}) => {
  await player.open('game=chess&lang=es');
  await player.sees('dos jugadores');
  await page.goBack();
  await expect(player.item('about')).toBeVisible();
  await page.reload();
  await expect(player.item('about')).toBeVisible();

  await player.open('game=wordmonger&seed=<b>x');
  await player.isTold('“seed=<b>x” in the address was not understood');
  await expect(player.item('daily')).toBeVisible();
});
