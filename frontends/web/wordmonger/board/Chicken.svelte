<!-- The hen, flapping along the top edge of the board so that she hides little of the letters. -->
<script lang="ts">
  import type { ChickenView } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  const { view, size }: { view: ChickenView; size: number } = $props();
  const place = $derived(view.place);
  const millisecondsLeft = $derived(view.millisecondsLeft);
  const flying = $derived(millisecondsLeft > 0 && place < size && !shape.still);

  /** Joins her crossing where the application last said that she is. */
  function cross(hen: HTMLElement): () => void {
    const done = place / size;
    const crossing = hen.animate(
      [
        { translate: '0', opacity: 0 },
        { offset: 0.25 / size, opacity: 1 },
        { offset: 1 - 0.25 / size, opacity: 1 },
        { translate: `${100 * size}%`, opacity: 0 },
      ],
      { duration: millisecondsLeft / (1 - done), iterationStart: done, iterations: 1 - done },
    );
    return () => crossing.cancel();
  }
</script>

<div
  class={['hen', { flying }]}
  role="img"
  aria-label={view.spoken}
  data-key="chicken"
  style:translate="{100 * (shape.still ? Math.floor(place) + 0.5 : place)}%"
  {@attach flying && cross}
>
  <div class="poses">
    <Art name="wordmonger/chicken-1" />
    <Art name="wordmonger/chicken-2" />
  </div>
</div>

<style>
  .hen {
    position: absolute;
    top: calc(-0.37 * var(--pitch));
    left: calc(-0.5 * var(--pitch));
    z-index: 4;
    width: var(--pitch);
    height: var(--pitch);
    overflow: clip;
    pointer-events: none;
  }
  .poses {
    display: grid;
    grid-template: 0.9em / 0.9em 0.9em;
    gap: 0.3em;
    width: 2.1em;
    margin: 0.05em;
    font-size: var(--pitch);
  }
  /* She has faded out by the end of her crossing. */
  .flying {
    opacity: 0;
  }
  .flying .poses {
    animation: flap var(--flight) step-end infinite;
  }
  @keyframes flap {
    25% {
      translate: 0 0.04em;
    }
    50% {
      translate: -1.2em 0;
    }
    75% {
      translate: -1.2em -0.04em;
    }
  }
</style>
