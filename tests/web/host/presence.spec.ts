import { expect, test } from '../support/test';
import { Board } from '../wordmonger/board';
import { setHidden } from './device';

test('leaving the tab pauses a run, and a reload resumes it', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => {
      sessionStorage.setItem('asked', `${sessionStorage.getItem('asked') ?? ''}persist `);
      return Promise.resolve(false);
    };
  });
  const board = new Board(player);
  await player.open('game=wordmonger');
  await player.tap('play');
  await board.ready();
  await board.swipe([4, 0], [3, 0]);
  await player.sees('play a word');
  await player.tap('leaveTutorial');
  await board.ready();
  const rows = await board.rows();
  expect(rows[0]).toContain('fun');

  await setHidden(page, true);
  await player.sees('paused');
  await setHidden(page, false);
  await player.tap('resume');
  await board.ready();

  await page.reload();
  await player.sees('paused');
  await player.tap('resume');
  await expect.poll(() => board.rows()).toEqual(rows);
  expect(await page.evaluate(() => sessionStorage.getItem('asked')), 'it asks once').toBe('persist ');
});
