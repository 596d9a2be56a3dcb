// Runs that are set up by hand, and reach the site as a player's would: in a backup file.

import { readFileSync } from 'node:fs';

import type { Locator, Page } from '@playwright/test';

const ticksPerSecond = 50;
const fuseTicks = 30 * ticksPerSecond;

interface SavedTile {
  id: number;
  letter: string;
  condition: string;
  burnt_ticks: number;
}

/** The stored form of a run in progress. */
export interface SavedRun {
  mode: string;
  tiles: (SavedTile | null)[];
  run: { ticks: number };
  [member: string]: unknown;
}

/** `rows` are the lowest of the board. A capital is a locked tile, and '.' is none. */
export function preparedRun(rows: string[], changes: Partial<SavedRun> = {}): SavedRun {
  const sample = readFileSync(new URL('../../golden/samples/2/saved-run.json', import.meta.url), 'utf8');
  const tiles = Array.from(rows.join('').padStart(49, '.'), (letter, index) => {
    const condition = /[A-Z]/.test(letter) ? 'locked' : 'plain';
    return letter === '.' ? null : { id: index + 1, letter: letter.toLowerCase(), condition, burnt_ticks: 0 };
  });
  return {
    ...(JSON.parse(sample) as SavedRun),
    tiles,
    // The first rolls are low, so an armed rocket fires at the first slide.
    rolls: '000000000000016f',
    bomb_timer_ticks: 0,
    bonus: { word: 'heifer', ticks: 0 },
    ...changes,
  };
}

export function changeTile(
  run: SavedRun,
  [column, row]: readonly [number, number],
  changes: Partial<SavedTile>,
): void {
  Object.assign(run.tiles[7 * row + column] as SavedTile, changes);
}

export function lightBomb(run: SavedRun, cell: readonly [number, number], secondsLeft: number): void {
  changeTile(run, cell, { condition: 'bomb', burnt_ticks: fuseTicks - secondsLeft * ticksPerSecond });
}

function fnv1a(text: string): string {
  let sum = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    sum = BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  }
  return sum.toString(16).padStart(16, '0');
}

/** As docs/parlor-data.md describes it. */
function backupOf(runs: SavedRun[]): string {
  const entries = runs.map((run) => ['wordmonger.autosaves', run.mode, JSON.stringify(run)]);
  const checksum = entries.reduce(
    (sum, entry) => fnv1a(`${sum} ${entry[0].length} ${entry[1].length} ${entry.join('')}`),
    '0'.repeat(16),
  );
  return JSON.stringify({ format: 'parlor-backup', version: 1, entries, checksum });
}

function item(page: Page, key: string): Locator {
  return page.locator(`[data-topmost]:not([inert]) [data-key="${key}"]`);
}

async function tapOn(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await item(page, key).tap();
  }
}

/** Goes from the launcher, by way of an import, to WordMonger's menu. */
export async function importRuns(page: Page, ...runs: SavedRun[]): Promise<void> {
  await tapOn(page, 'options', 'yourData');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tapOn(page, 'importData')]);
  await chooser.setFiles({
    name: 'backup.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(backupOf(runs)),
  });
  await tapOn(page, 'done', 'back');
  await item(page, 'yourData').waitFor();
  await tapOn(page, 'back', 'wordmonger');
}

/** Goes from the menu into the run that `link` has in progress. */
export async function resumeRun(page: Page, link: 'play' | 'relaxed'): Promise<void> {
  await tapOn(page, link, 'resume');
  await item(page, 'board').waitFor();
}
