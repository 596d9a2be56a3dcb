<!-- One lesson, with its diagram below it, or beside it in a wide window. -->
<script lang="ts">
  import type { GuideCard } from '$generated/views';
  import Fit from '$kit/Fit.svelte';

  import SizedBoard from '../board/SizedBoard.svelte';

  const { view }: { view: GuideCard } = $props();
</script>

<div class="card">
  <div class="words">
    <h2 class="heading"><Fit text={view.title} /></h2>
    <p class="paragraph">{view.text}</p>
  </div>
  {#if view.diagram}
    <div class="diagram"><SizedBoard view={view.diagram} /></div>
  {/if}
</div>

<style>
  h2 {
    margin-bottom: var(--tight);
    font-size: var(--headline-size);
  }
  .diagram {
    flex: none;
    align-self: center;
    width: min(100%, 320 * var(--dp));
    margin-block: var(--gap);
  }
  :global(.wide) .card {
    flex-direction: row-reverse;
    gap: var(--section);
  }
  :global(.wide) .words {
    flex: 1;
  }
  :global(.wide) .diagram {
    align-self: start;
  }
  :global(.wide.compact) .diagram {
    width: calc(208 * var(--dp));
  }
  :global(.wide:not(.compact)) p {
    font-size: var(--lead-size);
  }
</style>
