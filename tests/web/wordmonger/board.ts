import { expect, type Locator } from '@playwright/test';

import type { Player, Point } from '../support/player';

/** A column and a row, from 0 at the top left. */
export type Cell = readonly [number, number];

const size = 7;

/** The board of the topmost WordMonger page, used by touch. */
export class Board {
  constructor(readonly player: Player) {}

  /** What a screen reader meets. */
  cell([column, row]: Cell): Locator {
    return this.player.item(`cell${column}${row}`);
  }

  /** What is drawn. */
  tile([column, row]: Cell): Locator {
    return this.player.item(`tile${column}${row}`);
  }

  /** The drawn letters, a row at a time, in lower case and with '.' where there is none. */
  rows(): Promise<string[]> {
    return this.player.top.evaluate(
      (top, length) =>
        Array.from({ length }, (_, row) =>
          Array.from({ length }, (_, column) => {
            const letter = top.querySelector(`[data-key="tile${column}${row}"] .letter`)?.textContent;
            return letter ? letter.toLowerCase() : '.';
          }).join(''),
        ),
      size,
    );
  }

  async middle([column, row]: Cell): Promise<Point> {
    const box = await this.player.boxOf('board');
    return { x: box.x + ((column + 0.5) * box.width) / size, y: box.y + ((row + 0.5) * box.height) / size };
  }

  /** Waits until the board stands still and takes input. */
  async ready(): Promise<void> {
    await expect(this.player.item('board')).toBeVisible();
    await this.player.settle();
  }

  async tap(...cells: Cell[]): Promise<void> {
    for (const cell of cells) {
      const { x, y } = await this.middle(cell);
      await this.player.page.touchscreen.tap(x, y);
    }
  }

  /** Plays a word, or swaps two neighbours. */
  async swipe(from: Cell, to: Cell): Promise<void> {
    const [start, end] = [await this.middle(from), await this.middle(to)];
    // Sent together, so that a busy machine cannot turn the press into a hold.
    await Promise.all([
      this.player.touch('touchStart', start),
      this.player.touch('touchMove', end),
      this.player.touch('touchEnd'),
    ]);
  }

  /** Holds a tile until it lifts, and carries it. */
  async slide(from: Cell, to: Cell): Promise<void> {
    await this.player.touch('touchStart', await this.middle(from));
    await expect(this.tile(from)).toContainClass('lifted');
    await this.player.touch('touchMove', await this.middle(to));
    await expect(this.tile(to)).toContainClass('lifted');
    // Let go at once, it would play any word that it has passed over.
    await this.player.page.waitForTimeout(500);
    await this.player.touch('touchEnd');
    await expect(this.player.top.locator('.lifted')).toHaveCount(0);
  }

  /** Starts a classic run from the menu, without its tutorial. */
  async startRun(): Promise<void> {
    await this.player.tap('play', 'leaveTutorial');
    await expect(this.player.item('lesson')).toBeHidden();
    await this.ready();
  }

  /** In a relaxed run, asks for a hint and plays it as it is drawn. Returns the word. */
  async playHint(): Promise<string> {
    await this.player.tap('hint');
    const marks = this.player.item('hintMarks');
    await expect(marks).toBeVisible();
    const word = await this.player.item('word').innerText();
    const { frame, slide } = await marks.evaluate((svg) => {
      const { x, y, width, height } = (svg.querySelector('.word rect') as SVGRectElement).getBBox();
      const arrow = svg.querySelector('path');
      const turn = arrow?.transform.baseVal.consolidate()?.matrix;
      const length = Math.round(arrow?.getBBox().width ?? 0);
      return {
        frame: [x, y, x + width, y + height].map(Math.floor),
        slide: turn && [turn.e, turn.f, turn.e + turn.a * length, turn.f + turn.b * length].map(Math.floor),
      };
    });
    if (slide) {
      await this.slide([slide[0], slide[1]], [slide[2], slide[3]]);
    }
    const first: Cell = [frame[0], frame[1]];
    const last: Cell = [frame[2], frame[3]];
    const forwards = (await this.rows())[first[1]][first[0]] === word[0].toLowerCase();
    await (forwards ? this.swipe(first, last) : this.swipe(last, first));
    await expect(marks).toBeHidden();
    return word;
  }

  /** Returns a way to ask which kinds of passing effect have been drawn since. */
  async watchEffects(): Promise<() => Promise<string[]>> {
    const kinds = await this.player.item('effects').evaluateHandle((layer) => {
      const seen = new Set<string>();
      new MutationObserver(() => {
        layer.querySelectorAll<HTMLElement>(':scope > *').forEach((each) => seen.add(each.dataset.key ?? ''));
      }).observe(layer, { childList: true });
      return seen;
    });
    return () => kinds.evaluate((seen) => [...seen].sort());
  }
}
