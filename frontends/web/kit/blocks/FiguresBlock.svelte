<script lang="ts">
  import type { FiguresBlock } from '$generated/views';

  import { toned } from '../tone';
  import Figure from './Figure.svelte';

  const { view }: { view: FiguresBlock } = $props();
</script>

<div class="even" style:--columns={view.columns || view.figures.length}>
  {#each view.figures as { name, value, tone }, index (index)}<Figure
      {name}
      {value}
      color={toned(tone)}
      size={view.large ? 'var(--figure-size)' : undefined}
    />{/each}
</div>
