<!-- Where all the player's puzzles stand. -->
<script lang="ts">
  import type { Figure as FigureView } from '$generated/views';
  import Figure from '$kit/blocks/Figure.svelte';
  import { shape } from '$kit/shape.svelte';
  import { toned } from '$kit/tone';

  const { figures }: { figures: readonly FigureView[] } = $props();
  const size = $derived(shape.wide && !shape.compact ? `${shape.dp(44)}px` : undefined);
</script>

{#if figures.length > 0}
  <div class="even" style:--columns={figures.length}>
    {#each figures as { name, value, tone }, index (index)}
      <Figure {name} {value} {size} color={toned(tone)} />
    {/each}
  </div>
{/if}
