<!-- Word and speed power, the way to the next hattrick, and the best word so far. -->
<script lang="ts">
  import type { PowerGauge, PowerMeters } from '$generated/views';
  import Fit from '$kit/Fit.svelte';
  import Meter from '$kit/Meter.svelte';

  const { view }: { view: PowerMeters } = $props();
</script>

{#snippet gauge({ name, reading, share }: PowerGauge, fill: string)}
  <div class="gauge" role="img" aria-label="{name}, {reading}">
    <div class="ends"><Fit text={name} /><span class="reading">{reading}</span></div>
    <Meter value={share} {fill} />
  </div>
{/snippet}

<div class="powers caption">
  {@render gauge(view.wordPower, 'var(--rose)')}
  {@render gauge(view.speedPower, 'var(--blue)')}
  <div class="hattrick" role="img" aria-label={view.spokenHattrick}>
    {view.hattrick}
    <div class="steps">
      {#each { length: view.longWordsNeeded }, index (index)}
        <span class={{ made: index < view.longWords }}></span>
      {/each}
    </div>
  </div>
  <div class="best elided">{view.bestWord}</div>
</div>

<style>
  .powers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap) var(--margin);
  }
  .gauge {
    display: grid;
    gap: calc(6 * var(--dp));
  }
  .ends {
    display: grid;
    grid-template-columns: 1fr auto;
  }
  .reading {
    color: var(--text);
  }
  .hattrick {
    display: flex;
    align-items: center;
    gap: var(--hairline) var(--margin);
  }
  .steps {
    display: flex;
    gap: var(--tight);
  }
  .steps span {
    width: calc(14 * var(--dp));
    height: calc(14 * var(--dp));
    background: var(--raised);
  }
  .steps .made {
    background: var(--amber);
  }
  .best {
    text-align: end;
  }
  :global(.compact) .powers {
    grid-template-columns: 1fr 1fr auto;
    gap: calc(1.5 * var(--gap));
  }
  :global(.compact) :is(.gauge, .hattrick) {
    display: grid;
    gap: var(--hairline);
  }
  :global(.compact) :is(.reading, .best) {
    display: none;
  }
  :global(.compact) .steps span {
    height: var(--tight);
  }
</style>
