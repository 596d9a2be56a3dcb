import { execFileSync } from 'node:child_process';

import { desktopProgram } from '../support/site';
import { expect, test } from '../support/test';

const game = '1. a3 e5 2. h3 d5 3. e3 Nf6 4. c4 Nc6 5. Qb3 d4 *';

function desktopCentipawns(): number[] {
  const review = execFileSync(desktopProgram('parlor-chess'), ['review', '--json', '-'], {
    input: game,
    encoding: 'utf8',
  });
  return (JSON.parse(review) as { moves: { cp: number }[] }).moves.map(({ cp }) => Math.abs(cp));
}

/** Runs in the page. */
function storedReview(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('parlor');
    opening.onsuccess = () => {
      const reading = opening.result.transaction('entries').objectStore('entries').getAll();
      reading.onsuccess = () => {
        opening.result.close();
        const entries = reading.result as { collection: string; value: Uint8Array }[];
        const review = entries.find(({ collection }) => collection === 'chess.reviews');
        resolve(review && new TextDecoder().decode(review.value));
      };
    };
  });
}

test('the engine’s network gives the desktop’s numbers', async ({ player, page }) => {
  await player.open('game=chess');
  await player.tap('openPgn');
  const chooser = page.waitForEvent('filechooser');
  await player.tap('browse');
  await (await chooser).setFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(game) });
  await player.tap('review');
  await expect.poll(() => page.evaluate(storedReview), { timeout: 60_000 }).toBeDefined();

  const stored = (await page.evaluate(storedReview)) ?? '';
  const { positions } = JSON.parse(stored) as { positions: { centipawns: number }[] };
  expect(positions.slice(1).map(({ centipawns }) => centipawns)).toEqual(desktopCentipawns());
});
