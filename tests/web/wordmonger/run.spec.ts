import { readFile } from 'node:fs/promises';

import { expect, test } from '../support/test';
import { Board } from './board';
import { changeTile, importRuns, lightBomb, preparedRun, resumeRun, type SavedRun } from './prepared';

const rows = ['teonsia', 'liGdrem', 'awenotc', 'uqzarte', 'nosilab', 'ehivudr', 'jukebox'];

test('by touch, the tutorial leads through a run to a saved score', async ({ player, page }) => {
  const board = new Board(player);
  await player.open();
  await player.tap('wordmonger');
  await player.sees('daily board');
  await player.inspect('words-menu');
  await player.tap('play');
  await player.sees('swap two tiles');
  await player.inspect('words-tutorial');
  await board.swipe([4, 0], [3, 0]);
  await player.sees('play a word');
  await board.swipe([1, 0], [3, 0]);
  await player.sees('a bomb! slide it');
  await board.slide([5, 1], [1, 1]);
  await player.sees('defuse it');
  await board.tap([1, 1], [2, 1], [3, 1], [4, 1]);
  await expect(player.item('word')).toHaveText(/boom/i);
  await expect(board.tile([4, 1]).locator('.face')).toHaveCSS('background-color', 'rgb(216, 27, 75)');
  await board.tap([4, 1]);
  await player.sees('you are ready');
  await player.tap('leaveTutorial');
  const score = (await player.item('score').getAttribute('aria-label'))?.replace('score ', '') ?? '';
  expect(Number(score)).toBeGreaterThan(0);
  await expect(player.item('score')).toHaveText(score);

  await player.tap('pause');
  await player.sees('paused');
  await expect(page.locator('[data-page="gamePage"] [data-key^="tile"]')).toHaveText(Array(49).fill(''));
  await player.inspect('words-pause');

  // To save the wait for a bomb, the run goes out in a backup and comes back with one about to explode.
  await player.tap('leave', 'back', 'options', 'yourData');
  const [download] = await Promise.all([page.waitForEvent('download'), player.tap('exportData')]);
  const { entries } = JSON.parse(await readFile(await download.path(), 'utf8')) as { entries: string[][] };
  const run = JSON.parse(entries.find(([kind]) => kind === 'wordmonger.autosaves')?.[2] ?? '') as SavedRun;
  ++run.run.ticks;
  lightBomb(run, [3, 3], 1);
  await player.tap('back');
  await expect(player.item('yourData')).toBeVisible();
  await player.tap('back');
  await importRuns(page, run);
  await resumeRun(page, 'play');

  const name = '<b>Al</b>&lt;';
  await expect(player.item('finalScore')).toContainText(score);
  await player.item('name').fill(name);
  await player.inspect('words-game-over');
  await player.tap('scores');
  await expect(player.item('score1')).toContainText(name);
  await player.inspect('words-scores');
  await player.tap('changeName');
  await expect(player.item('name')).toHaveValue(name);
  await player.inspect('words-change-name');

  await player.open('game=wordmonger');
  await player.tap('scores');
  await expect(player.item('score1')).toContainText(`number 1, ${name}, score ${score}`);
  await player.tap('back', 'wordBook');
  await expect(player.item('book-boom')).toBeVisible();
  await player.inspect('words-book');
  await player.item('search').fill('fu');
  await expect(player.top.getByRole('listitem')).toHaveText([/^fun/]);
});

test('the keyboard alone slides, plays a word and asks for reports', async ({ player }) => {
  const board = new Board(player);
  await player.open('game=wordmonger');
  await player.choose('play');
  await player.hears('swap two tiles');
  await expect(player.item('board')).toBeFocused();
  await player.sees('press Shift and the left arrow');
  await player.press('Shift+ArrowLeft');
  await player.sees('play a word');
  await player.press('Space', 'ArrowRight', 'ArrowRight');
  await expect(board.cell([3, 0])).toHaveAccessibleName(/^N, column 4, row 1.*selected$/);
  await expect(player.item('board')).toHaveAttribute(
    'aria-activedescendant',
    (await board.cell([3, 0]).getAttribute('id')) ?? '',
  );
  await player.settle();
  expect(await player.item('focusRing').boundingBox()).toEqual(await board.tile([3, 0]).boundingBox());
  await player.press('Enter');
  await player.sees('a bomb! slide it');
  await player.press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await player.sees('defuse it');
  await player.press('r');
  await player.hears(/row 2: ., B, O, O, M/);
  await player.press('c');
  await player.hears(/column 2: ., B/);
  await player.press('s');
  await player.hears(/bomb.*B, column 2, row 2/);

  // As a screen reader presses: a click with no pointer.
  for (const column of [1, 2, 3, 4, 4]) {
    await board.cell([column, 1]).dispatchEvent('click');
  }
  await expect(player.item('leaveTutorial')).toBeFocused();
  await player.inspect('words-farewell');
  await player.press('Enter');
  await expect(player.item('board')).toBeFocused();
  await player.press('Escape');
  await player.choose('resume');
  await expect(player.item('board')).toBeFocused();
});

test('hazards are drawn, and a relaxed run has hints, levels and rest', async ({ player, page }) => {
  const board = new Board(player);
  const run = preparedRun(rows, {
    bird: { ticks: 0, egg_column: 0 },
    slides_since_rocket: 7,
    rush_ticks_left: 15_000,
    reserve: 'painted',
  });
  lightBomb(run, [5, 6], 30);
  changeTile(run, [4, 4], { condition: 'cracked' });
  await player.open();
  await importRuns(page, run, preparedRun(['painted', 'gorsula'], { mode: 'relaxed' }));
  await resumeRun(page, 'play');
  await expect(player.item('chicken')).toBeVisible();
  await expect(board.tile([5, 6]).locator('[data-key="fuse"]')).toHaveText(/^\d+$/);
  await expect(board.tile([2, 1]).locator('[data-key="padlock"]')).toBeVisible();
  await expect(board.tile([4, 4]).locator('[data-key="cracks"]')).toBeVisible();
  await expect(player.item('archer')).toBeVisible();
  const effects = await board.watchEffects();
  await board.swipe([0, 6], [6, 6]);
  await expect.poll(effects).toEqual(expect.arrayContaining(['burst', 'flyer']));
  expect((await board.rows())[0]).toBe('painted');
  await expect(player.item('urgency')).toContainText('rush');
  await board.swipe([5, 6], [6, 6]);
  await expect(player.item('archer')).toBeHidden();
  await expect.poll(effects).toEqual(['burst', 'flyer', 'mark', 'missile']);
  await player.inspect('words-hazards');
  await player.tap('pause', 'leave', 'relaxed');
  await player.sees('carry on?');
  await player.inspect('words-carry-on');
  await player.press('Escape');
  await resumeRun(page, 'relaxed');

  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(async () => (await board.cell([0, 0]).boundingBox())?.width).toBe(44);
  await page.setViewportSize({ width: 390, height: 780 });
  await board.ready();

  // A browser that takes a drag for scrolling cancels its pointer.
  const cancels = await page.evaluateHandle(() => {
    const events: Event[] = [];
    addEventListener('pointercancel', (event) => events.push(event), true);
    addEventListener('scroll', (event) => events.push(event), true);
    return events;
  });
  await player.drag(await board.middle([3, 4]), await board.middle([3, 0]));
  expect(await cancels.evaluate((events) => events.length)).toBe(0);

  await player.tap('hint');
  await player.inspect('words-hint');
  await board.playHint();
  await expect(player.item('score')).not.toHaveText('441');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await player.tap('endLevel');
  await player.sees('level 2 complete');
  await player.inspect('words-level');
  await player.tap('nextLevel');
  await player.sees('level 3');
  await expect.poll(async () => (await board.rows()).join('')).toMatch(/^[a-z]{49}$/);
});
