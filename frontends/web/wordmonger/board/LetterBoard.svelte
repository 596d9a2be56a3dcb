<!-- The board of a run: sockets, tiles, gems and the keyboard's cursor. It fills its parent. -->
<script lang="ts">
  import { BoardAlarm, type LetterBoard } from '$generated/views';
  import Art from '$kit/Art.svelte';

  import BoardTile from './BoardTile.svelte';
  import Chicken from './Chicken.svelte';
  import Gem from './Gem.svelte';
  import HintMarks from './HintMarks.svelte';
  import { placeOf } from './places';
  import Sockets from './Sockets.svelte';
  import { transformAt } from './tile_motion';

  /** `pitch` is the step from one cell to the next, in whole pixels. */
  const { view, pitch, playable }: { view: LetterBoard; pitch: number; playable: boolean } = $props();
  const { size, tiles, gems, eggs, closedCells, timePasses, hint, chicken, alarm } = $derived(view);
  const seam = $derived(pitch < 48 ? 1 : pitch < 72 ? 2 : 4);
  const gemSize = $derived(Math.max(19, Math.round(pitch * (pitch < 72 ? 0.45 : 0.38))));
</script>

<div
  class={['board cover', { rush: alarm === BoardAlarm.Rush, bomb: alarm === BoardAlarm.Bomb }]}
  style:--pitch="{pitch}px"
  style:--seam="{seam}px"
  style:--half-seam="{Math.floor(seam / 2)}px"
>
  <Sockets {view} {playable} />
  <div class="pieces cover" aria-hidden="true" style:font-size="{pitch - seam}px">
    {#each closedCells as cell (cell)}
      <div class="fixture" style:transform={transformAt(placeOf(cell, size))}>
        <Art name="wordmonger/plank" />
      </div>
    {/each}
    {#each eggs as { key, cell } (key)}
      <div class="fixture egg" data-key="egg{key}" style:transform={transformAt(placeOf(cell, size))}>
        <Art name="wordmonger/egg" />
      </div>
    {/each}
    {#each tiles as tile (tile.key)}
      <BoardTile view={tile} {size} {timePasses} />
    {/each}
    <div class="gems cover" style:font-size="{gemSize}px">
      {#each gems as { cell, multiplier } (cell)}
        <div
          style:left="{Math.round((placeOf(cell, size).x - 0.06) * pitch)}px"
          style:top="{Math.round((placeOf(cell, size).y - 0.06) * pitch)}px"
        >
          <Gem {multiplier} />
        </div>
      {/each}
    </div>
  </div>
  <div class="cursor" data-key="focusRing" style:transform={transformAt(placeOf(view.cursor, size))}></div>
  {#if hint}
    <HintMarks
      {size}
      word={{ first: placeOf(hint.first, size), last: placeOf(hint.last, size) }}
      slide={hint.slides ? { from: placeOf(hint.from, size), to: placeOf(hint.to, size) } : undefined}
    />
  {/if}
  {#if chicken}
    <Chicken view={chicken} {size} />
  {/if}
</div>

<style>
  .board,
  .pieces {
    isolation: isolate;
  }
  .board {
    background: conic-gradient(
        at calc(100% - var(--seam)) calc(100% - var(--seam)),
        var(--ground) 75%,
        var(--panel) 0
      )
      var(--half-seam) var(--half-seam) / var(--pitch) var(--pitch);
  }
  .rush {
    outline: var(--hairline) solid var(--amber);
  }
  .bomb {
    outline: var(--hairline) solid var(--rose);
  }
  .pieces,
  .cursor {
    pointer-events: none;
  }
  .fixture {
    position: absolute;
    width: var(--pitch);
    height: var(--pitch);
  }

  .egg {
    transition: transform var(--page) var(--ease);
  }

  .gems {
    z-index: 2;
    will-change: transform;
  }
  .gems > div {
    position: absolute;
  }
  .cursor {
    position: absolute;
    z-index: 1;
    display: none;
    width: var(--pitch);
    height: var(--pitch);
    outline: var(--tight) solid var(--blue);
    outline-offset: calc(-1 * var(--hairline));
    box-shadow: inset 0 0 0 var(--tight) var(--ground);
  }
  :global(.keyboard :focus) ~ .cursor {
    display: block;
  }
</style>
