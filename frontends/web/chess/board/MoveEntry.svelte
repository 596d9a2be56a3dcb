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
    <p class="card" data-key="complaint">{complaint}</p>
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
  .card {
    position: absolute;
    z-index: 2;
    inset: auto 0 calc(100% + var(--tight));
    padding: var(--gap);
    background: var(--raised);
  }
</style>
