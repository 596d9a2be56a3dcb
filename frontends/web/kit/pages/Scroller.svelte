<!-- A centred column of its children that scrolls when it must. In a flex column it shrinks to fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { getScreen } from '../screen.svelte';
  import { speech } from '../speech.svelte';
  import { scrolling } from './scrolling';

  interface Props {
    inset?: string;
    bottomInset?: string;
    maximumWidth?: string;
    /** Whether it takes all the room that is left. */
    grows?: boolean;
    /** Whether a screen reader reads it out on arrival. */
    readOut?: boolean;
    children: Snippet;
  }

  const {
    inset = 'var(--margin)',
    bottomInset = 'var(--margin)',
    maximumWidth = 'var(--column-width)',
    grows = true,
    readOut = false,
    children,
  }: Props = $props();
  const screen = getScreen();
  const reading = $derived(readOut && screen.layer.top);
  let column: HTMLElement;

  $effect(() => {
    if (reading) {
      speech.readOut(column);
    }
  });
</script>

<div class="scroller" style:flex-grow={Number(grows)} style:padding-inline={inset} {@attach scrolling}>
  <div class="column" bind:this={column} style:max-width={maximumWidth} style:padding-bottom={bottomInset}>
    {@render children()}
  </div>
</div>

<style>
  .column {
    margin-inline: auto;
  }
</style>
