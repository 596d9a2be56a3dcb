<!-- The puzzle rating and its recent course, over three themes. -->
<script lang="ts">
  import type { PuzzleCard } from '$generated/views';
  import Pressable from '$kit/controls/Pressable.svelte';

  import ThemeGrid from './ThemeGrid.svelte';

  const { view }: { view: PuzzleCard } = $props();
  const points = $derived(
    view.course.map((value, place) => `${place / (view.course.length - 1)},${1 - value}`).join(' '),
  );
</script>

<section>
  <Pressable control={view.control}>
    <span class="head">
      <span class="words">
        <span class="name">{view.control.label}</span>
        <span class="caption elided">{view.control.detail}</span>
      </span>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><polyline {points} /></svg>
      <span class="rating">{view.rating}</span>
    </span>
  </Pressable>
  <div class="themes"><ThemeGrid view={view.themes} /></div>
</section>

<style>
  section {
    display: grid;
    background: var(--panel);
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: var(--gap) var(--margin);
  }
  .words {
    display: grid;
  }
  .name {
    font-size: var(--lead-size);
    font-weight: 300;
  }
  svg {
    flex: 1 1 0;
    max-width: calc(120 * var(--dp));
    height: var(--icon);
    margin-left: auto;
    overflow: visible;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: var(--hairline);
    vector-effect: non-scaling-stroke;
  }
  .rating {
    flex: none;
    color: var(--accent);
    font-size: var(--title-size);
    font-weight: 300;
  }
  .themes {
    padding: 0 var(--margin) var(--gap);
  }
</style>
