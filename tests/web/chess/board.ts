import { expect, type Locator } from '@playwright/test';

import type { Player, Point } from '../support/player';

/** White mates, after Black's blunder on the third move. */
export const scholarsMate = ['e2e4', 'e7e5', 'f1c4', 'b8c6', 'd1h5', 'g8f6', 'h5f7'];

/** The board of the topmost screen. A square is such as 'e2', and a move such as 'e2e4'. */
export class Board {
  constructor(readonly player: Player) {}

  square(name: string): Locator {
    return this.player.item(name);
  }

  /** `piece` is such as 'white pawn', in the page's language. */
  async shows(square: string, piece: string): Promise<void> {
    await expect(this.square(square)).toHaveAttribute('aria-label', `${square}, ${piece}`);
  }

  /** Where a square is, once the board stands still. */
  async middleOf(square: string): Promise<Point> {
    await this.square(square).waitFor();
    await this.player.settle();
    return this.player.middleOf(square);
  }

  /** The pictures of pieces whose middles are within an item, such as 'wood-white-pawn'. */
  piecesOver(key: string): Promise<string[]> {
    return this.player.item(key).evaluate((item) => {
      const { left, right, top, bottom } = item.getBoundingClientRect();
      return [...(item.closest('[data-topmost]')?.querySelectorAll<HTMLElement>('[data-piece]') ?? [])]
        .filter((piece) => {
          const { x, y, width, height } = piece.getBoundingClientRect();
          return (
            x + width / 2 > left && x + width / 2 < right && y + height / 2 > top && y + height / 2 < bottom
          );
        })
        .map((piece) => piece.dataset.piece?.replace('chess/', '') ?? '');
    });
  }

  async tap(...moves: string[]): Promise<void> {
    for (const move of moves) {
      await this.player.tap(move.slice(0, 2), move.slice(2));
    }
  }

  async drag(...moves: string[]): Promise<void> {
    for (const move of moves) {
      await this.player.drag(await this.middleOf(move.slice(0, 2)), await this.middleOf(move.slice(2)), 3);
    }
  }

  /** With the arrow keys and Enter, on a board with White at its foot. */
  async walk(...moves: string[]): Promise<void> {
    for (const square of moves.flatMap((move) => [move.slice(0, 2), move.slice(2)])) {
      const from = (await this.player.top.locator('[data-square]:focus').getAttribute('data-key')) ?? '';
      const steps = (place: number, less: string, more: string): string[] => {
        const count = square.charCodeAt(place) - from.charCodeAt(place);
        return Array<string>(Math.abs(count)).fill(count < 0 ? less : more);
      };
      await this.player.press(...steps(0, 'ArrowLeft', 'ArrowRight'), ...steps(1, 'ArrowDown', 'ArrowUp'));
      await expect(this.square(square)).toBeFocused();
      await this.player.press('Enter');
    }
  }

  /** Types a move such as 'Nf3', and Enter. */
  async type(move: string): Promise<void> {
    await this.player.page.keyboard.type(move);
    await this.player.press('Enter');
  }
}
