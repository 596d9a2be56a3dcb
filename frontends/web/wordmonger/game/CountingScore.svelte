<!-- The score, which counts up to each new value in a few steps. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { ScoreHeader } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: ScoreHeader } = $props();
  const steps = 8;
  const points = $derived(view.points);
  const numbers = $derived(new Intl.NumberFormat(app.language));
  let shown = $state(untrack(() => points));

  $effect(() => {
    const from = untrack(() => shown);
    if (shape.still || points <= from) {
      shown = points;
      return undefined;
    }
    let left = steps;
    const timer = setInterval(
      () => {
        shown = Math.round(points - (points - from) * (--left / steps) ** 2);
        if (left === 0) {
          clearInterval(timer);
        }
      },
      (1.5 * shape.motion('flight')) / steps,
    );
    return () => clearInterval(timer);
  });
</script>

<div role="img" aria-label={view.spokenScore} data-key="score">
  <Fit text={shown === points ? view.score : numbers.format(shown)} />
</div>

<style>
  div {
    height: 1.16em;
    font-size: var(--figure-size);
    font-weight: 300;
    line-height: 1.16;
    contain: size layout;
  }
  :global(.wide:not(.compact)) div {
    font-size: var(--display-size);
  }
</style>
