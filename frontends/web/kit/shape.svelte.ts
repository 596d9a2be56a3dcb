// What follows from the room that pages have. Styles read it from the root's classes and --dp.

import { prefersReducedMotion } from 'svelte/motion';

import { tokens } from '$generated/tokens';
import { app } from '$host/app.svelte';

class Shape {
  width = $state(innerWidth);
  height = $state(innerHeight);
  keyboardInUse = $state(false);

  readonly wide = $derived(this.width > this.height * 1.15);
  readonly compact = $derived(this.height < 640 || this.width < 340);
  readonly zoom = $derived(
    Math.max(
      1,
      this.wide
        ? Math.min(this.width / 1280, this.height / 720)
        : Math.min(this.width / 390, this.height / 780),
    ),
  );
  /** Reduced motion: things change place at once, and nothing loops. */
  readonly still = $derived((app.window?.reducedMotion ?? false) || prefersReducedMotion.current);

  /** A length given for the reference window, grown for a larger one. */
  dp(length: number): number {
    return Math.round(length * this.zoom);
  }

  /** One of the tokens' lengths, in pixels. */
  length(name: keyof typeof tokens.lengths): number {
    const sizes: { usual: number; compact?: number; wide?: number } = tokens.lengths[name];
    return this.dp((this.compact ? sizes.compact : this.wide ? sizes.wide : undefined) ?? sizes.usual);
  }

  /** A duration in milliseconds, or 0 with reduced motion. */
  motion(duration: keyof typeof tokens.motions | number): number {
    if (this.still) {
      return 0;
    }
    return typeof duration === 'number' ? duration : tokens.motions[duration];
  }
}

export const shape = new Shape();
