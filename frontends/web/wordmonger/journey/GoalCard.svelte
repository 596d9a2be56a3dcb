<!-- A board's goal, how far it has come, and the stars so far. -->
<script lang="ts">
  import type { GoalCard } from '$generated/views';
  import Fit from '$kit/Fit.svelte';

  import Stars from './Stars.svelte';

  const { view }: { view: GoalCard } = $props();
</script>

<div class="card" data-key="goalCard">
  <div class="top caption">
    <Fit text={view.goal} />
    <span role="img" aria-label={view.stars.spoken}><Stars names={view.stars.stars} size="1.3em" /></span>
  </div>
  <p data-key="goalDetail">{view.detail}</p>
</div>

<style>
  .card {
    gap: 0;
    height: calc(68 * var(--dp));
    padding-block: 0;
    font-weight: 600;
    contain: size layout;
  }

  .top {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--gap);
    color: var(--rose);
  }

  p {
    font-size: calc(15 * var(--dp));
    line-height: 1.3;
  }

  :global(.wide) .card {
    height: calc(80 * var(--dp));
  }

  :global(:root.compact) .card {
    height: calc(48 * var(--dp));
    padding: 0 var(--gap);
  }

  :global(.compact) p {
    font-size: calc(11 * var(--dp));
  }
</style>
