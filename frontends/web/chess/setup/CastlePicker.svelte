<script lang="ts">
  import type { CastlePicker } from '$generated/views';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';

  import PortraitChoice from './PortraitChoice.svelte';

  const { view }: { view: CastlePicker } = $props();
  const small = $derived(view.small || shape.compact || shape.wide);
</script>

<div class="castle">
  <div class="even" style:--columns={small ? 5 : 3} role="radiogroup" aria-label={view.label}>
    {#each view.options as option (option.control.key)}
      <PortraitChoice view={option} named={!small} />
    {/each}
  </div>
  <p class="title">
    <span class="name" data-key="opponentName"><Fit text={view.name} /></span>
    <span class="caption" data-key="opponentRecord">{view.record}</span>
  </p>
  <p class="caption line" data-key="opponentDetail">
    {#if shape.compact}{view.line}{:else}<Fit text={view.line} />{/if}
  </p>
</div>

<style>
  .castle {
    display: grid;
    gap: var(--tight);
  }
  .even {
    gap: var(--tight);
  }
  .title {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--gap);
  }
  .name {
    font-size: var(--lead-size);
    font-weight: 300;
  }
  /* So that nothing under it moves from one opponent to the next. */
  :global(.compact) .line {
    min-height: 2.72em;
  }
</style>
