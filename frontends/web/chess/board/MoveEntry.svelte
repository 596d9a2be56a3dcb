<!-- The field for a typed move. It stays open, with the reason, until the move is a legal one. -->
<script lang="ts">
  import type { MoveEntry } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Button from '$kit/controls/Button.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import TextField from '$kit/controls/TextField.svelte';

  const { view }: { view: MoveEntry } = $props();
  const complaint = $derived(view.field.warning);
  let entry: HTMLElement;
  let opened = $state(false);

  // It takes the keyboard once it has all that was typed before it appeared.
  $effect(() => {
    if (!opened && app.upToDate) {
      opened = true;
      entry.querySelector('input')?.focus({ preventScroll: true });
    }
  });
  $effect(() => {
    if (opened && complaint) {
      entry.querySelector('input')?.select();
    }
  });
</script>

<div class="entry" bind:this={entry}>
  {#if complaint}
    <p data-key="complaint">{complaint}</p>
  {/if}
  <TextField field={view.field} />
  <Button control={view.play} class="play" />
  <IconButton control={view.dismiss} fill="var(--raised)" />
</div>

<style>
  .entry {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: var(--tight);
  }
  .entry > :global(input) {
    height: auto;
  }
  .entry > :global(.play) {
    padding-inline: var(--gap);
  }
  /* As tall as the row of moves that it covers, so that the clock above stays in sight. */
  p {
    position: absolute;
    z-index: 2;
    inset: auto 0 calc(100% + var(--tight));
    display: flex;
    align-items: center;
    height: calc(46 * var(--dp));
    padding-inline: var(--gap);
    background: var(--tile-face);
    color: var(--ink);
    font-size: calc(14 * var(--dp));
  }

  :global(.compact) p {
    height: calc(32 * var(--dp));
    font-size: calc(11 * var(--dp));
  }
</style>
