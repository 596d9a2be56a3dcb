<!-- One tile on the board. It drops in, and then slides and falls to each new cell. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { type BoardTile, Hazard, TileMotion } from '$generated/views';
  import { shape } from '$kit/shape.svelte';

  import HazardTile from './HazardTile.svelte';
  import { type Place, placeOf } from './places';
  import { fall, slide, transformAt } from './tile_motion';

  const { view, size, timePasses }: { view: BoardTile; size: number; timePasses: boolean } = $props();
  const cell = $derived(view.cell);
  const place = $derived(placeOf(cell, size));
  let element: HTMLElement;
  let last: Place | undefined;
  let journey: Animation | undefined;
  let flying = $state(false);

  function travel(to: Place): void {
    const from = last ?? { x: to.x, y: view.entryRow };
    const start = journey ? getComputedStyle(element).transform : transformAt(from);
    journey?.cancel();
    journey = undefined;
    last = to;
    flying = view.motion === TileMotion.Fly && !shape.still;
    if (shape.still) {
      return;
    }
    const far = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > 1;
    journey =
      view.motion === TileMotion.Fall
        ? fall(element, start, from.y, to, size)
        : slide(element, start, to, shape.motion(flying && far ? 'flight' : 'move'));
    journey.onfinish = () => {
      journey = undefined;
      flying = false;
    };
  }

  $effect(() => {
    const to = place;
    untrack(() => travel(to));
  });
</script>

<div
  class={[
    'tile',
    { selected: view.selected, lifted: view.lifted, bomb: view.hazard === Hazard.Bomb, flying },
  ]}
  data-key="tile{place.x}{place.y}"
  style:transform={transformAt(place)}
  bind:this={element}
>
  <div><HazardTile tile={view} selected={view.selected || view.lifted} burning={timePasses} /></div>
</div>

<style>
  .tile {
    position: absolute;
    width: var(--pitch);
    height: var(--pitch);
    contain: size layout style;
  }
  .tile > div {
    width: 1em;
    margin: var(--half-seam);
    transition: scale var(--quick) var(--ease);
  }
  .bomb {
    z-index: 1;
  }
  .lifted,
  .flying {
    z-index: 3;
  }
  .selected > div {
    margin-top: calc(var(--half-seam) - var(--seam));
  }
  .lifted > div {
    box-shadow: 0.07em 0.11em var(--shadow);
    scale: 1.16;
  }
</style>
