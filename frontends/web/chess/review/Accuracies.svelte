<!-- How well each side played. -->
<script lang="ts">
  import type { SideAccuracy } from '$generated/views';
  import Fit from '$kit/Fit.svelte';

  const { sides }: { sides: readonly SideAccuracy[] } = $props();
</script>

<div class="even">
  {#each sides as side (side.key)}
    <div
      role="img"
      aria-label="{side.name}, {side.value}"
      {...{ 'aria-description': side.measure }}
      data-key={side.key}
    >
      <div class={['heading', { own: side.own }]}><Fit text={side.value} /></div>
      <div class="caption"><Fit text={side.name} /></div>
    </div>
  {/each}
</div>

<style>
  .even {
    --columns: 2;
  }
  .heading {
    font-size: calc(24 * var(--dp));
    line-height: 1.15;
  }
  :global(.compact) .heading {
    font-size: calc(19 * var(--dp));
  }
  .own {
    color: var(--accent);
  }
</style>
