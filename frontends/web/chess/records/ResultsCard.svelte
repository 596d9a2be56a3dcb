<script lang="ts">
  import type { ResultsCard } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Fit from '$kit/Fit.svelte';
  import Meter from '$kit/Meter.svelte';
  import { toned } from '$kit/tone';

  const { view }: { view: ResultsCard } = $props();
</script>

<div class={['card', { unplayed: !view.played }]}>
  <div class="line">
    <h2><Fit text={view.title} /></h2>
    {#each view.white.counts as { name }, index (index)}
      <span class="cell caption" aria-hidden="true"><Fit text={name} /></span>
    {/each}
  </div>
  {#each [view.white, view.black] as line, side (side)}
    <div class="line" role="img" aria-label={line.spoken}>
      <Art name={line.art} size="var(--lead-size)" />
      <span class="side">{line.side}</span>
      {#each line.counts as { value, tone }, index (index)}
        <span class="cell count" style:color={toned(tone)}><Fit text={value} /></span>
      {/each}
    </div>
  {/each}
  <Meter value={view.shareWon} />
  <p class="caption">{view.summary}</p>
</div>

<style>
  .card {
    padding: var(--margin);
  }
  :global(.wide:not(.compact)) .card {
    padding: var(--section);
  }
  :global(.compact) .card {
    padding: var(--gap);
  }
  .unplayed {
    --edge: var(--line);
  }
  .line {
    display: flex;
    align-items: center;
  }
  h2 {
    flex: 1;
    font-weight: 600;
  }
  .side {
    flex: 1;
    padding-left: var(--gap);
  }
  .cell {
    width: calc(60 * var(--dp));
    padding-left: var(--hairline);
    text-align: end;
  }
  :global(.compact) .cell {
    width: calc(42 * var(--dp));
  }
  .count {
    color: var(--secondary-text);
    font-size: var(--lead-size);
  }
</style>
