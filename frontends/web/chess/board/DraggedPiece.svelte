<!-- The piece under the pointer, and a frame on the square that it would land on. `x` and `y` are in squares. -->
<script lang="ts">
  import type { DraggedPiece } from '$generated/views';
  import Art from '$kit/Art.svelte';

  const { view, x, y }: { view: DraggedPiece; x: number; y: number } = $props();
</script>

{#if Math.min(x, y) >= 0 && Math.max(x, y) < 8}
  <div class="landing" style:translate="{100 * Math.floor(x)}% {100 * Math.floor(y)}%"></div>
{/if}
<div
  class={['ghost', { turned: view.turned }]}
  data-key="ghost"
  style:translate="{100 * x - 50}% {100 * y - 50}%"
>
  <Art name={view.art} size="135%" />
</div>

<style>
  div {
    position: absolute;
    z-index: 14;
    top: 0;
    left: 0;
    width: var(--square);
    height: var(--square);
    pointer-events: none;
    will-change: translate;
  }
  .landing {
    border: var(--hairline) solid var(--text);
  }
  .ghost {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .turned {
    rotate: 180deg;
  }
</style>
