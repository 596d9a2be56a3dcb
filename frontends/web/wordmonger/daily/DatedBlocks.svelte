<!-- A date, with its day on a tile, over other blocks. -->
<script lang="ts">
  import type { DatedBlocks } from '$generated/views';
  import Blocks from '$kit/blocks/Blocks.svelte';
  import Fit from '$kit/Fit.svelte';

  import TileFace from '../board/TileFace.svelte';

  const { view }: { view: DatedBlocks } = $props();
</script>

<div class="sheet column">
  <div class="date">
    <div class="day" data-key="day"><TileFace letter={view.day} /></div>
    <div>
      <div class="heading"><Fit text={view.weekday} /></div>
      <div class="month">{view.month}</div>
    </div>
  </div>
  <Blocks of={view.blocks} />
</div>

<style>
  .sheet {
    --height: calc(140 * var(--dp));
    gap: var(--margin);
  }
  :global(.compact) .sheet {
    --height: calc(76 * var(--dp));
    gap: var(--gap);
  }
  .date {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    padding-right: var(--gap);
    background: var(--rose-fill);
  }
  .day {
    padding: calc(0.16 * var(--height));
    font-size: calc(0.68 * var(--height));
  }
  .heading {
    font-size: var(--headline-size);
  }
  .month {
    font-weight: 600;
  }
</style>
