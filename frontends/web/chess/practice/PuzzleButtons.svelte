<!-- What can be done at each stage of a puzzle. -->
<script lang="ts">
  import type { PuzzlePage } from '$generated/views';
  import Button from '$kit/controls/Button.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';

  const { view }: { view: PuzzlePage } = $props();
  const actions = $derived([view.retry, view.hint, view.answer, view.next].filter((each) => each !== null));
</script>

<div>
  {#each actions as control (control.key)}
    <Button {control} class="action" />
  {/each}
  {#if view.typeMove}
    <IconButton control={view.typeMove} fill="var(--raised)" />
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: var(--spacing);
  }
  div > :global(.action) {
    flex: 1;
  }
</style>
