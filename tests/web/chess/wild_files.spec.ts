import { readFile } from 'node:fs/promises';

import type { Player } from '../support/player';
import { expect, test } from '../support/test';

async function open(player: Player, name: string, buffer: Buffer): Promise<void> {
  const chooser = player.page.waitForEvent('filechooser');
  await player.tap('browse');
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
  await player.sees(name);
}

function packed(name: string): Promise<Buffer> {
  return readFile(new URL(`../../fuzz/seeds/packed/${name}`, import.meta.url));
}

test.beforeEach(async ({ player }) => {
  await player.open('game=chess');
  await player.tap('openPgn');
});

test('packed files are listed in their own alphabet, and damage is named', async ({ player }) => {
  for (const name of ['games.pgn.gz', 'games.pgn.bz2', 'games.pgn.zst', 'games.zip']) {
    const bytes = await packed(name);
    await open(player, `cut-${name}`, bytes.subarray(0, 36));
    await player.sees(/The file (is damaged|could not be read)/);
    await open(player, name, bytes);
    await expect(player.item('game2')).toContainText('Северный Берег');
    await player.sees(/2 games(?! so far)/);
  }
  await player.inspect('chess-packed-list');
  await player.tap('encoding');
  await expect(player.item('koi8-r')).toBeVisible();
  await player.inspect('chess-alphabets');
  await player.tap('windows-1252');
  await expect(player.item('game2')).toContainText('Ñåâåðíûé');
});

test('a game that reads two ways asks for its language', async ({ player }) => {
  await open(player, 'club.pgn', Buffer.from('[White "מלך"][Black "王"] 1. e4 1-0\n\n1. Pf3 Pf6 *'));
  await expect(player.item('game2')).toContainText('more than one language');
  await player.inspect('chess-scripts');
  await player.tap('game2');
  await expect(player.item('nl')).toBeVisible();
  await player.inspect('chess-languages');
  await player.tap('nl', 'forwardStep');
  await player.sees(/1\.\sNf3/);
});
