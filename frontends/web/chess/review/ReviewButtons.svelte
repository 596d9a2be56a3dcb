<!--
  The steps through a review, and what to do with a move. When `dense` they share one row, and flipping is left to the
  page's header.
-->
<script lang="ts">
  import type { GameReview } from '$generated/views';
  import Button from '$kit/controls/Button.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';

  import StepButton from '../library/StepButton.svelte';

  const { view, dense }: { view: GameReview; dense: boolean } = $props();
</script>

<div class={['buttons', { dense }]}>
  <div class="row">
    {#if !dense}
      <IconButton control={view.previousMistake} fill="var(--raised)" />
    {/if}
    <StepButton control={view.back} />
    {#if !dense}
      <IconButton control={view.flip} fill="var(--raised)" />
    {/if}
    <StepButton control={view.forward} />
    <IconButton control={view.nextMistake} fill="var(--raised)" />
  </div>
  <div class="row">
    <Button control={view.show} />
    <Button control={view.tryAgain} />
  </div>
</div>

<style>
  div {
    display: grid;
    gap: var(--spacing);
  }
  .dense {
    grid-template-columns: 2fr 3fr;
  }
  .row {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .row > :global(button) {
    min-width: 0;
  }
</style>
