// How a tile gets from place to place. It is one cell in size, so a change in the board's size animates nothing.

import { ease } from '$kit/motion';
import { shape } from '$kit/shape.svelte';

import type { Place } from './places';

const gravity = 'cubic-bezier(0.33, 0, 0.67, 0.33)';
/** A new tile starts to show this far above the board. */
const fadeRows = 0.7;

export function transformAt({ x, y }: Place): string {
  return `translate(${100 * x}%, ${100 * y}%)`;
}

/** `from` is a transform. */
export function slide(tile: Element, from: string, to: Place, duration: number): Animation {
  return tile.animate({ transform: [from, transformAt(to)] }, { duration, easing: ease });
}

/**
 * The columns set off one after another, and each tile bounces as it lands. Falls of one height end together, since
 * each ending has the board painted again.
 */
export function fall(tile: Element, from: string, fromRow: number, to: Place, size: number): Animation {
  const rows = Math.abs(to.y - fromRow);
  const bounce = shape.motion('quick');
  const waitOf = (column: number): number => (bounce + column * shape.motion('stagger')) / 2;
  const wait = waitOf(to.x);
  const drop = 90 + 75 * Math.sqrt(rows);
  const duration = waitOf(size) + drop + bounce;
  const passing = (row: number): number => (wait + drop * Math.sqrt((row - fromRow) / rows)) / duration;
  const rest = transformAt(to);
  const entrance = [
    { offset: 0, opacity: 0 },
    { offset: passing(-fadeRows), opacity: 0 },
    { offset: passing(0), opacity: 1 },
    { offset: 1, opacity: 1 },
  ];
  const frames = [
    { offset: 0, transform: from },
    { offset: wait / duration, transform: from, easing: gravity },
    { offset: (wait + drop) / duration, transform: rest, easing: ease },
    {
      offset: (wait + drop + bounce / 2) / duration,
      transform: transformAt({ ...to, y: to.y - 0.07 }),
      easing: gravity,
    },
    { offset: (wait + drop + bounce) / duration, transform: rest },
    { offset: 1, transform: rest },
    ...(fromRow < 0 ? entrance : []),
  ];
  return tile.animate(
    frames.sort((first, second) => first.offset - second.offset),
    duration,
  );
}
