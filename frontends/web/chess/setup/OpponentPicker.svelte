<script lang="ts">
  import type { OpponentPicker } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: OpponentPicker } = $props();
</script>

{#if view.heading && !shape.compact}
  <h2 class="section">{view.heading}</h2>
{/if}
<div class="even" role="radiogroup" aria-label={view.heading || undefined}>
  {#each view.options as { control, strength } (control.key)}
    <Choice control={{ ...control, spoken: control.label }}>
      <span class="opponent"><Fit text={control.label} /><span class="caption">{strength}</span></span>
    </Choice>
  {/each}
</div>
<p class="caption" data-key="opponentDetail"><Fit text={view.detail} /></p>

<style>
  .even {
    --columns: 3;
    grid-auto-rows: calc(64 * var(--dp));
  }
  :global(.compact) .even {
    grid-auto-rows: calc(44 * var(--dp));
    gap: var(--tight);
  }
  :global(.wide.compact) .even {
    --columns: 4;
  }
  .opponent {
    display: grid;
    padding-inline: var(--tight);
    text-align: center;
  }
  :global(:root:not(.compact)) p {
    font-size: var(--body-size);
  }
</style>
