<!--
  Bare squares, light in the top left corner, over the board's front edge. It is as wide as its parent. Its children
  can use --square, and the theme's colours.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { BoardColours } from '$generated/views';
  import { art } from '$kit/art';

  import { metalDepth } from './layout';

  interface Props {
    metal: boolean;
    colours: BoardColours;
    columns?: number;
    rows?: number;
    children: Snippet;
  }

  const { metal, colours, columns = 8, rows = 8, children }: Props = $props();
  const names = { [BoardColours.Wood]: 'wood', [BoardColours.Meadow]: 'meadow', [BoardColours.Sea]: 'sea' };
  const plate = (shade: string): string | undefined =>
    metal ? `url("${art(`chess/metal-square-${shade}`)}")` : undefined;
</script>

<div
  class={['checkerboard', { metal }]}
  style:--across={columns}
  style:--down={rows}
  style:--light="var(--{names[colours]}-light)"
  style:--dark="var(--{names[colours]}-dark)"
>
  <div class="light cover" style:background-image={plate('light')}></div>
  <div class="dark cover" style:background-image={plate('dark')}></div>
  {#if metal}
    <div class="edge" style:height="{(100 * metalDepth) / rows}%"></div>
  {/if}
  {@render children()}
</div>

<style>
  .checkerboard {
    --square: calc(100cqw / var(--across));
    --ink-on-light: var(--wood-ink);
    --ink-on-dark: var(--wood-ink);
    --moved-tint: var(--last-move);
    --selected-tint: var(--selected-square);
    --move-mark: var(--destination);
    --capture-mark: var(--destination);
    position: relative;
    container-type: inline-size;
    isolation: isolate;
    width: 100%;
    aspect-ratio: var(--across) / var(--down);
    forced-color-adjust: none;
  }
  .metal {
    --ink-on-light: var(--steel-ink);
    --ink-on-dark: var(--text);
    --moved-tint: var(--steel-last-move);
    --selected-tint: var(--steel-selected);
    --move-mark: var(--steel-destination);
    --capture-mark: var(--steel-capture);
  }
  .light {
    background: var(--light);
  }
  .dark {
    background: repeating-conic-gradient(var(--dark) 0 25%, transparent 0 50%) 0 0 / calc(2 * var(--square))
      calc(2 * var(--square));
  }
  .metal > .light,
  .metal > .dark {
    background-color: var(--steel-light);
    background-size: var(--square) var(--square);
  }
  .metal > .dark {
    background-color: var(--steel-dark);
    mask: repeating-conic-gradient(var(--ink) 0 25%, transparent 0 50%) 0 0 / calc(2 * var(--square))
      calc(2 * var(--square));
  }
  /* A bright bevel over a face that falls into shade. */
  .edge {
    position: absolute;
    inset: 100% 0 auto;
    background: linear-gradient(
      var(--text),
      var(--steel-light) 20%,
      var(--steel-dark) 35%,
      var(--steel-shade)
    );
  }
</style>
