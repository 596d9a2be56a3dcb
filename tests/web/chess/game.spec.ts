import { expect, test } from '../support/test';
import { Board, scholarsMate } from './board';
import { pauseWorkersAt } from './pause';

test('by touch, a game is played to mate, reviewed and practised', async ({ player, page }) => {
  const board = new Board(player);
  const resume = await pauseWorkersAt(page, '[data-key="ghost"]');
  await player.open('game=chess');
  await player.tap('twoPlayer');

  // The piece follows the finger while the application says nothing.
  const [e2, e3, e4] = [await board.middleOf('e2'), await board.middleOf('e3'), await board.middleOf('e4')];
  await player.touch('touchStart', e2);
  await player.touch('touchMove', e3);
  await expect(player.item('ghost')).toBeVisible();
  await player.touch('touchMove', e4);
  await expect.poll(async () => Math.abs((await player.middleOf('ghost')).y - e4.y)).toBeLessThan(2);
  await resume();
  await player.touch('touchEnd');
  await board.shows('e4', 'white pawn');
  await expect(player.item('ghost')).toHaveCount(0);

  await board.tap('e7e5', 'f1c4');
  await board.drag('b8c6', 'd1h5');
  await player.tap('g8');
  await expect(board.square('f6')).toHaveAccessibleDescription('legal move');
  await player.inspect('chess-game');
  await player.tap('f6');
  await board.drag('h5f7');
  await expect(player.item('playAgain')).toBeVisible();
  await player.inspect('chess-result');
  await player.tap('viewBoard');
  await expect(player.item('banner')).toHaveText('checkmate');
  await expect.poll(() => board.piecesOver('f7')).toEqual(['wood-white-queen']);
  await expect.poll(() => board.piecesOver('whiteCaptionJail')).toEqual(['wood-black-pawn']);
  await player.tap('flip');
  await expect.poll(async () => (await player.middleOf('e2')).y).toBeLessThan(e4.y);
  await expect.poll(() => board.piecesOver('whiteCaptionJail')).toEqual(['wood-black-pawn']);

  await player.tap('menu', 'review');
  await player.sees('Nf6 is a blunder');
  await player.inspect('chess-review-summary');
  await player.top
    .locator('.card', { hasText: 'Nf6 is a blunder' })
    .getByRole('button', { name: 'show me' })
    .tap();
  await board.shows('f7', 'white queen');
  await player.inspect('chess-review-line');
  await player.tap('showMe', 'showMe', 'secondTry');
  await expect(player.item('playedArrow')).toBeVisible();
  await board.tap('g7g6');
  await player.sees('yes, g6');
  await player.inspect('chess-review-try-again');
  await player.tap('nextPuzzle');
  await expect(player.item('coachTitle')).toHaveText(/Nf6 is a blunder/);
  await expect(player.item('badge')).toHaveText('??');
  await expect(player.item('punishmentArrow')).toBeVisible();
  await player.inspect('chess-review');
  await player.tap('backStep');
  await board.shows('g8', 'black knight');
  await player.item('moveStrip').getByRole('button', { name: 'Bc4' }).tap();
  await board.shows('d1', 'white queen');
  const graph = await player.middleOf('graph');
  await player.drag(graph, { x: 2 * graph.x - 1, y: graph.y });
  await board.shows('f7', 'white queen');
  await player.touch('touchStart', await player.middleOf('backStep'));
  await board.shows('e2', 'white pawn');
  await player.touch('touchEnd');

  await player.tap('back', 'practise', 'black');
  await player.inspect('chess-whose-side');
  await player.tap('confirm');
  await expect(player.item('playedArrow')).toBeVisible();
  await player.tap('hint');
  await expect(player.item('hintFrame')).toBeVisible();
  await player.inspect('chess-puzzle');
  await board.drag('a7a6');
  await player.sees('not a6');
  await player.tap('tryAgain');
  await board.tap('g7g6');
  await player.sees('yes, g6');
  await player.tap('nextPuzzle');
  await expect(player.item('leavePractice')).toBeVisible();
  await player.inspect('chess-practice-done');

  await player.tap('leavePractice');
  await player.sees('review');
  await player.tap('back');
  await expect(player.item('menu')).toBeVisible();
  await player.tap('back', 'library');
  await expect(player.item('game1')).toContainText('1–0');
});

test.describe('with no touch screen', () => {
  test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false });

  test('by keyboard alone, a game is played to mate, reviewed and practised', async ({ player, page }) => {
    const board = new Board(player);
    await player.open('game=chess');
    await player.choose('twoPlayer');
    await expect(page.getByRole('button', { name: 'e2, white pawn' })).toBeFocused();
    await expect(board.square('e2')).toHaveCSS('outline-style', 'solid');
    await board.walk(...scholarsMate.slice(0, 4));
    await player.hears('black knight, b8 to c6');

    await board.type('Qh6');
    await expect(player.item('complaint')).toHaveText('That move is not legal here.');
    await expect(player.item('moveField')).toHaveValue('Qh6');
    await player.inspect('chess-typed-move');
    await board.type('Qh5');
    await board.shows('h5', 'white queen');
    await board.walk(...scholarsMate.slice(5));

    await player.choose('review');
    await player.sees('Nf6 is a blunder');
    await player.choose('allMoves');
    await expect(player.item('coachTitle')).toHaveText(/ is an? /);
    const shown = player.item('moveStrip').locator('[aria-current]');
    await player.press('Home', 'ArrowRight', 'ArrowRight');
    await expect(shown).toHaveText('e5');
    await player.press('End', 'ArrowLeft', 'ArrowLeft');
    await expect(shown).toHaveText(/^Qh5/);
    await player.press('PageDown');
    await expect(shown).toHaveText(/^Nf6/);
    await player.inspect('chess-review-keyboard');

    await player.choose('back', 'practise', 'black', 'confirm');
    await expect(board.square('g8')).toBeFocused();
    await board.type('a6');
    await expect(player.item('tryAgain')).toBeFocused();
    await board.type('g6');
    await player.sees('yes, g6');
    await expect(player.item('nextPuzzle')).toBeFocused();
    await player.press('Enter');
    await expect(player.item('leavePractice')).toBeFocused();
  });

  test('a mouse and a screen reader each move pieces, castle and promote', async ({ player, page }) => {
    const board = new Board(player);
    await player.open('game=chess');
    await player.item('twoPlayer').click();
    await board.square('e2').click();
    await board.square('e4').click();
    await board.shows('e4', 'white pawn');
    await board.square('d7').dragTo(board.square('d5'));
    await board.shows('d5', 'black pawn');

    // A click that no pointer made.
    for (const square of 'e4 d5 c7 c6 d5 c6 g8 f6 c6 b7 e7 e6 b7 a8 f8 e7 a2 a3 e8'.split(' ')) {
      await board.square(square).dispatchEvent('click');
    }
    await expect(page.getByRole('button', { name: 'e8, black king', pressed: true })).toBeFocused();
    await board.square('g8').dispatchEvent('click');
    await expect(player.item('banner')).toHaveText('castled');
    await expect.poll(() => board.piecesOver('f8')).toEqual(['wood-black-rook']);
    await expect.poll(() => board.piecesOver('a8')).toEqual(['wood-white-queen']);
    await expect.poll(() => board.piecesOver('whiteCaptionJail')).toHaveLength(4);

    await player.item('menu').click();
    await player.item('facing').click();
    await player.item('cancel').click();
    await expect(player.top.locator('[data-piece$="black-king"]')).toHaveCSS('rotate', '180deg');
    await player.inspect('chess-face-to-face');
  });
});

test('a game against the computer has a clock, a hint, undo, themes and saves', async ({ player, page }) => {
  const board = new Board(player);
  const name = '<b>x</b><img src=x>';
  await player.open('game=chess');
  await player.tap('singlePlayer', 'moreOpponents', 'level0', 'clock', 'clock30');
  await player.inspect('chess-clock');
  await player.tap('done');
  await expect(player.item('clockChoice')).toContainText('30');
  await player.inspect('chess-setup');
  await player.tap('play');

  await board.tap('e2e4');
  await expect(player.item('moveStrip')).toHaveText(/^1\.\s*e4\s*\w+/);
  await player.tap('hint');
  await expect(player.item('hintText')).toHaveText(/piece|Look at/);
  await player.inspect('chess-hint');
  await player.tap('hint');
  await expect(player.item('hintArrow')).toHaveAccessibleName(/^hint: /);
  await expect(player.item('whiteClock')).toHaveAccessibleName(/^white’s clock, (29|30):/);
  await player.tap('menu');
  await expect(player.item('resign')).toBeVisible();
  await player.inspect('chess-game-menu');
  await player.tap('theme', 'metal');
  await player.inspect('chess-theme');
  await player.tap('done');
  await expect(player.item('hint')).toBeVisible();
  expect(await board.piecesOver('e1')).toEqual(['metal-white-king']);
  await player.inspect('chess-metal');
  await player.tap('undo');
  await expect(player.item('confirm')).toBeVisible();
  await player.inspect('chess-undo');
  await player.tap('confirm');
  await board.shows('e2', 'white pawn');
  await board.tap('d2d4');

  for (const entry of ['sound', 'offerDraw', 'resign']) {
    await player.tap('menu', entry);
    await expect(player.item('changeLevel')).toHaveCount(0);
    await player.inspect(`chess-${entry}`);
    await player.tap(entry === 'sound' ? 'done' : 'cancel');
  }
  await player.tap('menu', 'changeLevel', 'moreOpponents', 'level1');
  await player.inspect('chess-level');
  await player.tap('cancel', 'menu', 'reset');
  await expect(player.item('chess960')).toBeVisible();
  await player.inspect('chess-reset');
  await player.tap('cancel', 'menu', 'save');
  await player.item('name').fill(name);
  await player.inspect('chess-save');
  await player.tap('confirm');
  await player.isTold(name);
  await page.locator('[data-key="notice"]').tap();
  await player.tap('menu', 'save');
  await player.item('name').fill(name);
  await player.tap('confirm');
  await expect(player.item('overwrite')).toBeVisible();
  await player.inspect('chess-overwrite');
  await player.tap('cancel', 'back', 'singlePlayer');
  await expect(player.item('thumbnail')).toBeVisible();
  await player.inspect('chess-resume');
  await player.tap('cancel', 'saves');
  await expect(player.item('load1')).toContainText(name);
  await expect(page.locator('b, img[src="x"]')).toHaveCount(0);
  await player.inspect('chess-saves');
  await player.item('load1').press('Delete');
  await player.sees(`The save “${name}” is deleted for good.`);
  await player.inspect('chess-delete');
  await player.tap('cancel', 'load0');
  await expect(player.item('hint')).toBeVisible();
  await board.shows('d4', 'white pawn');
});
