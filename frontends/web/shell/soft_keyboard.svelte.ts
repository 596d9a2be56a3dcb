// A phone's keyboard covers the page in some browsers, and makes it shorter in others. In both, pages keep their
// size, so that a tall layout does not turn into a wide one under the player's fingers.

import { flushSync } from 'svelte';

import { isField } from '$host/files/import';

class SoftKeyboard {
  /** How much shorter the browser has made the page. */
  lost = $state(0);
  /** How much of the page is out of sight at each end. Dialogs keep between them. */
  above = $state(0);
  below = $state(0);
  /** How far the pages move up to show the field. */
  lift = $state(0);

  readonly #page = document.documentElement;
  #width = this.#page.clientWidth;
  #fullHeight = this.#page.clientHeight;

  /** Call it when the window's size changes. */
  resize(): void {
    const { clientWidth, clientHeight } = this.#page;
    if (!this.#field() || clientWidth !== this.#width || clientHeight > this.#fullHeight) {
      this.#width = clientWidth;
      this.#fullHeight = clientHeight;
    }
    this.lost = this.#fullHeight - clientHeight;
    this.showField();
  }

  /** Call it when the focus or the visual viewport changes. */
  showField(): void {
    const field = this.#field();
    const sight = visualViewport;
    // A page that the player has zoomed is left to the browser.
    const covered = field && sight && sight.scale < 1.01 && sight.height < this.#fullHeight - 1;
    this.above = covered ? sight.offsetTop : 0;
    this.below = covered ? Math.max(0, this.#fullHeight - sight.offsetTop - sight.height) : 0;
    if (!covered) {
      this.lift = 0;
      return;
    }
    flushSync();
    const scroller = field.closest('.scroller');
    scroller?.scrollBy(
      0,
      Math.max(0, field.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom),
    );
    const { bottom, height } = field.getBoundingClientRect();
    const hidden = bottom + height / 4 + this.lift - (sight.offsetTop + sight.height);
    this.lift = field.closest('[role="dialog"], dialog') ? 0 : Math.max(0, Math.min(hidden, this.below));
  }

  #field(): Element | null {
    const focused = document.activeElement;
    return isField(focused) && matchMedia('(pointer: coarse)').matches ? focused : null;
  }
}

export const softKeyboard = new SoftKeyboard();
