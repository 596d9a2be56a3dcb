// What the desktop's parlor-words knows, played on the site.

import { execFileSync } from 'node:child_process';

import { desktopProgram } from '../support/site';
import type { Board, Cell } from './board';

export function parlorWords(...commandLine: string[]): string {
  return execFileSync(desktopProgram('parlor-words'), commandLine, { encoding: 'utf8' });
}

/** Plays the stored solution of an untimed English board by touch. */
export async function playSolution(board: Board, number: number): Promise<void> {
  const line = parlorWords('journey', '--first', String(number), '--last', String(number));
  for (const command of (JSON.parse(line) as { solution: string }).solution.split(' ')) {
    const cellAt = (place: number): Cell => [Number(command[place]), Number(command[place + 1])];
    const [from, to] = [cellAt(2), cellAt(4)];
    if (command[1] === 'e') {
      await board.player.tap('endLevel');
    } else if (command[1] === 'w' || Math.abs(from[0] - to[0] + from[1] - to[1]) === 1) {
      await board.swipe(from, to);
    } else {
      await board.slide(from, to);
    }
  }
}
