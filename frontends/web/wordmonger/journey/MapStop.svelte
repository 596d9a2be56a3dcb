<!-- A board on the map: a tile with its number, over the stars that it has earned. -->
<script lang="ts">
  import type { MapStop } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';
  import Fit from '$kit/Fit.svelte';

  import Stars from './Stars.svelte';

  const { view }: { view: MapStop } = $props();
</script>

<div class={['stop', { current: view.current }]} style:--across={view.across} style:--down={view.down}>
  <Pressable control={view.control}><Fit text={view.control.label} /></Pressable>
  <div class="stars"><Stars names={view.stars} size="calc(var(--target) / 3)" /></div>
  {#if view.current}
    <div class="chicken"><Art name="wordmonger/chicken-1" /></div>
  {/if}
</div>

<style>
  .stop {
    position: absolute;
    top: calc(var(--down) * var(--unit) - var(--target) / 2);
    left: calc(var(--across) * var(--unit) - var(--target) / 2);
    width: var(--target);
  }

  .stop > :global(button) {
    width: 100%;
    background-color: var(--tile-face);
    color: var(--ink);
    font-size: var(--lead-size);
    font-weight: 700;
    text-align: center;
  }

  .current > :global(button) {
    background-color: var(--rose-fill);
    color: var(--text);
  }

  .stop > :global(button.pressable:disabled) {
    background-color: var(--locked-stop);
    color: var(--secondary-text);
    opacity: 1;
  }

  .stars {
    padding-top: var(--hairline);
  }

  .chicken {
    position: absolute;
    inset: calc(-0.8 * var(--target)) 10% auto;
    height: calc(0.8 * var(--target));
  }
</style>
