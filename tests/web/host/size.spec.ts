import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

import { Board as ChessBoard } from '../chess/board';
import { expect, test } from '../support/test';
import { Board as WordBoard } from '../wordmonger/board';

const mostBytes = 900_000;

test('the launcher and a first move in both games need at most 900 KB', async ({ player, site }) => {
  // What follows in the background is kept back, to show that play does not wait for it.
  site.stalls = (name) => /en-2\.dictionary|weights|mixer|rest-|^sw\.js/.test(name);
  await player.open();
  await player.tap('chess', 'continue', 'singlePlayer', 'play');
  await new ChessBoard(player).tap('e2e4');
  await player.hears('black');
  await player.open('game=wordmonger');
  await player.tap('play');
  const board = new WordBoard(player);
  await board.ready();
  await board.swipe([4, 0], [3, 0]);
  await player.sees('play a word');
  await board.swipe([1, 0], [3, 0]);
  await player.sees('a bomb!');

  const total = { brotli: 0, gzip: 0 };
  // A visitor may also need one catalogue, and the French is the larger.
  const french = readdirSync(join(site.root, 'assets')).filter((name) => name.startsWith('fr.catalogue'));
  expect(french).toHaveLength(1);
  const lines = [...new Set(site.requested), ...french.map((name) => `assets/${name}`)]
    .filter((name) => !site.stalls(name))
    .map((name) => {
      const bytes = readFileSync(join(site.root, name));
      const [brotli, gzip] = [brotliCompressSync(bytes).length, gzipSync(bytes, { level: 9 }).length];
      total.brotli += brotli;
      total.gzip += gzip;
      return `${name}: ${brotli}, ${gzip}`;
    });
  console.log(`First moves: ${total.brotli} bytes with Brotli, ${total.gzip} with gzip`);
  expect(total.brotli, lines.join('\n')).toBeLessThanOrEqual(mostBytes);
});
