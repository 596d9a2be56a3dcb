<!-- A line of moves between the buttons that step through it. -->
<script lang="ts">
  import type { MoveSteps } from '$generated/views';

  import MoveStrip from './MoveStrip.svelte';
  import StepButton from './StepButton.svelte';

  const { view }: { view: MoveSteps } = $props();
</script>

<div>
  <StepButton control={view.back} />
  <MoveStrip view={view.moves} />
  <StepButton control={view.forward} />
</div>

<style>
  div {
    display: grid;
    grid-template: 100% / auto minmax(0, 1fr) auto;
    gap: var(--gap);
    height: calc(44 * var(--dp));
    background: var(--panel);
  }

  :global(.compact) div {
    height: calc(32 * var(--dp));
  }

  div > :global(button) {
    min-height: 0;
  }
</style>
