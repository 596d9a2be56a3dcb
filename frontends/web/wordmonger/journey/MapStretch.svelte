<!-- One place's stretch of the road, which is 390 of its own units wide and 640 high. -->
<script lang="ts">
  import type { MapStretch } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Fit from '$kit/Fit.svelte';

  import Scenery from '../game/Scenery.svelte';
  import MapStop from './MapStop.svelte';

  const { view }: { view: MapStretch } = $props();
</script>

<div class="stretch">
  <Scenery name={view.scene} horizon="calc(170 * var(--unit))" />
  <div class="fade cover"></div>
  <div class="road">
    <Art name="wordmonger/road" />
    <div class="name">
      <h2 class="heading"><Fit text={view.name} /></h2>
      <p class="caption">{view.status}</p>
    </div>
    {#each view.stops as stop (stop.control.key)}
      <MapStop view={stop} />
    {/each}
  </div>
</div>

<style>
  .stretch {
    --unit: min(100vw / 390, var(--dp));

    position: relative;
  }

  .fade {
    background: linear-gradient(var(--ground), transparent 8% 85%, var(--ground));
  }

  .road {
    position: relative;
    width: calc(390 * var(--unit));
    max-width: 100%;
    height: calc(640 * var(--unit));
    margin-inline: auto;
  }

  .name {
    position: absolute;
    top: calc(196 * var(--unit));
    left: var(--margin);
    width: calc(196 * var(--unit) - var(--margin) - var(--gap));
  }

  h2 {
    font-size: var(--headline-size);
  }
</style>
