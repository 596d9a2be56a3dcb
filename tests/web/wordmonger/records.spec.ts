import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { projectFolder } from '../support/site';
import { expect, test } from '../support/test';
import { Board } from './board';
import { parlorWords } from './solutions';

const golden = join(projectFolder, 'tests/golden');

/** The promised score. A sample of a later release has none, and must reach the score that it states. */
function scoreOf(replay: string): string {
  const lines = readFileSync(join(golden, 'promised/replays.txt'), 'utf8').split('\n');
  const place = lines.indexOf(`$ parlor-words replay ${replay}`);
  const result = place < 0 ? readFileSync(join(golden, replay), 'utf8') : lines[place + 1].slice(2);
  return (JSON.parse(result) as { score: number }).score.toLocaleString('en-US');
}

test('the golden replays reach their scores, and one is watched and recapped', async ({ player, page }) => {
  const watched = 'replays/daily-completed.wmreplay';
  const others = readdirSync(golden, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.wmreplay') && name !== watched,
  );
  expect(others.length).toBeGreaterThan(11);
  await player.open('game=wordmonger');
  await player.tap('replays');
  for (const replay of [...others, watched]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.tap('openReplay')]);
    await chooser.setFiles(join(golden, replay));
    await expect(player.item('fileScore').getByRole('img'), replay).toHaveAccessibleName(
      new RegExp(`score checked, ${scoreOf(replay)}$`),
    );
  }
  await player.inspect('words-replays');

  await player.tap('fileRecap');
  await expect(player.item('recapBoard')).toBeVisible();
  await player.inspect('words-recap');
  await player.choose('played');
  await player.choose('word0');
  await player.press('ArrowDown');
  await expect(player.item('recapBoard')).toHaveAccessibleName(
    new RegExp(`^“${await player.item('word1').locator('.word').innerText()}”`),
  );

  await player.tap('watch', 'speed16');
  await expect(player.item('playOrPause')).toHaveAccessibleName('watch again', { timeout: 120_000 });
  await expect(player.item('score')).toHaveText(scoreOf(watched));
  await player.inspect('words-playback');
});

test('the daily board is the desktop’s, and the other pages are drawn', async ({ player }) => {
  const board = new Board(player);
  await player.open('game=wordmonger');
  await player.tap('wordBook');
  await player.sees('a blank page');
  await player.inspect('words-book-empty');
  await player.tap('toMenu', 'options');
  await player.sees('tutorial');
  await player.inspect('words-options');
  await player.tap('back', 'rules');
  await expect(player.top.getByRole('img', { name: /^page 1 of/ })).toBeVisible();
  await player.inspect('words-rules');
  await player.press('ArrowRight');
  await expect(player.top.getByRole('img', { name: /^page 2 of/ })).toBeVisible();
  await player.tap('back', 'daily');
  await player.sees('Three levels');
  await player.inspect('words-daily');

  // Midnight may pass as the run starts.
  const today = (): string => new Date().toISOString().slice(0, 10);
  const before = today();
  await player.tap('playDaily');
  await board.ready();
  const names = await player
    .item('board')
    .getByRole('button')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  const gems = names.map((name) => /gem times (\d)/.exec(name)?.[1] ?? '1').join('');
  // Tiles are dealt from the bottom row up.
  const letters = (await board.rows()).reverse().join('');
  const deals = [before, today()].map((date) => {
    const [dealt, multipliers] = parlorWords('daily', date).split(/\s/);
    return [dealt.slice(0, 49), multipliers];
  });
  expect(deals).toContainEqual([letters, gems]);
});
