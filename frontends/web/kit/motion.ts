import { shape } from './shape.svelte';

/** As --ease. */
export const ease = 'cubic-bezier(0.33, 1, 0.68, 1)';

/** Shakes an element from side to side. */
export function shake(
  element: Element,
  strength = shape.length('gap'),
  duration = shape.motion('page'),
): void {
  const swings = Math.max(2, Math.round(duration / 44));
  const frames = Array.from({ length: swings + 1 }, (_, swing) => ({
    translate: `${swing === 0 ? 0 : strength * (1 - swing / swings) * (-1) ** swing}px 0`,
  }));
  element.animate(frames, { duration: shape.motion(duration), easing: 'ease-in-out' });
}
