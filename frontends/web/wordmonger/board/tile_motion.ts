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

/** The columns set off one after another, and each tile bounces as it lands. */
export function fall(tile: Element, from: string, fromRow: number, to: Place): Animation {
  const rows = Math.abs(to.y - fromRow);
  const bounce = shape.motion('quick');
  const drop = 90 + 75 * Math.sqrt(rows);
  const landing = drop / (drop + bounce);
  const passing = (row: number): number => landing * Math.sqrt((row - fromRow) / rows);
  const entrance = [
    { offset: passing(-fadeRows), opacity: 0 },
    { offset: passing(0), opacity: 1 },
  ];
  return tile.animate(
    [
      { transform: from, easing: gravity, ...(fromRow < 0 && { opacity: 0 }) },
      ...(fromRow < 0 ? entrance : []),
      { offset: landing, transform: transformAt(to), easing: ease },
      { transform: transformAt({ x: to.x, y: to.y - 0.07 }), easing: gravity },
      { transform: transformAt(to), ...(fromRow < 0 && { opacity: 1 }) },
    ],
    { duration: drop + bounce, delay: (bounce + to.x * shape.motion('stagger')) / 2, fill: 'backwards' },
  );
}
