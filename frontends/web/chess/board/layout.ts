import { shape } from '$kit/shape.svelte';

/** The middle of a jail, in squares from the board's top left corner. */
export interface JailPlace {
  x: number;
  y: number;
}

/** By the colour of the prisoners. */
export interface Jails {
  white: JailPlace;
  black: JailPlace;
}

/** In squares: the thickness of the metal board's front edge. */
export const metalDepth = 0.16;

/** The margin of a page that is about one board, in pixels. */
export function pageBorder(): number {
  return shape.length(shape.compact ? 'tight' : shape.wide ? 'section' : 'margin');
}

/**
 * The side of such a page's board, with squares of whole pixels. `leastHeight` is what everything else needs in a tall
 * window, and `lead` is room at the board's left.
 */
export function boardSize(leastHeight: number, lead = 0): number {
  const room = shape.wide
    ? Math.min(shape.height - 2 * pageBorder(), shape.width * 0.56 - lead)
    : Math.min(shape.width - lead, shape.height - leastHeight);
  return 8 * Math.max(1, Math.floor(room / 8));
}
