<script lang="ts">
  import type { SidePicker } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';

  import KingTile from '../board/KingTile.svelte';

  const { view }: { view: SidePicker } = $props();
</script>

<div class="even" style:--columns={view.either ? 3 : 2} role="radiogroup">
  {#each [view.white, view.black] as control, index (control.key)}
    <Choice {control}>
      <span class="side">
        <KingTile art={control.icon} white={index === 0} metal={view.metal} size={shape.compact ? 24 : 32} />
        <Fit text={control.label} />
      </span>
    </Choice>
  {/each}
  {#if view.either}
    <Choice control={view.either} />
  {/if}
</div>

<style>
  .side {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: var(--gap);
  }
</style>
