<!-- A square for each success that mastery takes, and a line on where the puzzle stands. -->
<script lang="ts">
  import type { PuzzleMastery } from '$generated/views';
  import Fit from '$kit/Fit.svelte';

  const { view }: { view: PuzzleMastery } = $props();
</script>

<div>
  {#each { length: view.needed }, index (index)}
    <span class={{ earned: index < view.streak }}></span>
  {/each}
  <p class="caption" data-key="comesBack"><Fit text={view.text} /></p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--tight);
  }
  span {
    flex: none;
    width: calc(14 * var(--dp));
    aspect-ratio: 1;
    border: 1px solid var(--line);
  }
  :global(.compact) span {
    width: calc(10 * var(--dp));
  }
  .earned {
    border-color: var(--green);
    background: var(--green);
  }
  p {
    flex: 1;
    margin-left: var(--tight);
  }
</style>
