<!--
  The steps through a review, and what to do with it. When `dense` they share one row, and flipping and exporting are
  left to the page's header.
-->
<script lang="ts">
  import type { GameReview } from '$generated/views';
  import Button from '$kit/controls/Button.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';

  import StepButton from '../library/StepButton.svelte';

  const { view, dense }: { view: GameReview; dense: boolean } = $props();
</script>

<div class={['buttons', { dense }]}>
  <div class="steps">
    <IconButton control={view.previousMistake} fill="var(--raised)" />
    <StepButton control={view.back} />
    {#if !dense}
      <IconButton control={view.flip} fill="var(--raised)" />
    {/if}
    <StepButton control={view.forward} />
    <IconButton control={view.nextMistake} fill="var(--raised)" />
  </div>
  <div class="actions">
    <Button control={dense ? { ...view.action, label: view.shortAction } : view.action} />
    {#if !dense}
      <Button control={view.exportPgn} />
    {/if}
  </div>
</div>

<style>
  div {
    display: grid;
    gap: var(--spacing);
  }
  .dense {
    grid-template-columns: 2fr 1fr;
  }
  .steps {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .steps > :global(button) {
    min-width: 0;
  }
  .buttons:not(.dense) .actions {
    grid-template-columns: 3fr 2fr;
  }
</style>
