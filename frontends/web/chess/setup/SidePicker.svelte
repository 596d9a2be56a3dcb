<script lang="ts">
  import type { SidePicker } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';

  import KingTile from '../board/KingTile.svelte';

  const { view }: { view: SidePicker } = $props();
</script>

<div class="even" role="radiogroup">
  {#each [view.white, view.black] as control, index (control.key)}
    <Choice {control}>
      <span class="side">
        <KingTile art={control.icon} white={index === 0} metal={view.metal} size={shape.compact ? 34 : 56} />
        <Fit text={control.label} />
      </span>
    </Choice>
  {/each}
</div>

<style>
  .even {
    --columns: 2;
  }
  .side {
    display: flex;
    align-items: center;
    gap: calc(12 * var(--dp));
    padding: calc(12 * var(--dp));
  }
  :global(.compact) .side {
    gap: calc(8 * var(--dp));
    padding: calc(8 * var(--dp));
  }
</style>
