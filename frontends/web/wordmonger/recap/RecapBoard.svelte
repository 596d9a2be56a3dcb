<!-- The board as it stood, with one entry of a recap picked out. -->
<script lang="ts">
  import type { RecapBoard } from '$generated/views';

  import Gem from '../board/Gem.svelte';
  import HazardTile from '../board/HazardTile.svelte';
  import HintMarks from '../board/HintMarks.svelte';

  /** `width` is the most that it may have, in pixels. */
  const { view, width }: { view: RecapBoard; width: number } = $props();
  const { cellsAcross, slide } = $derived(view);
  const pitch = $derived(Math.floor(width / cellsAcross));
  const side = $derived(pitch - (pitch < 48 ? 1 : 2));
</script>

<div
  class="board"
  role="img"
  aria-label={[view.spoken, view.spokenSlide].filter(Boolean).join(', ')}
  data-key="recapBoard"
  style:grid-template="repeat({cellsAcross}, {pitch}px) / repeat({cellsAcross}, {pitch}px)"
  style:font-size="{side}px"
>
  {#each view.cells as cell, index (index)}
    <div class="socket">
      {#if cell.letter}
        <HazardTile tile={side > 30 ? cell : { ...cell, value: 0 }} selected={cell.inWord} />
      {/if}
      {#if cell.multiplier > 1}
        <div class={['gem', { small: pitch < 36 }]}><Gem multiplier={cell.multiplier} /></div>
      {/if}
    </div>
  {/each}
  {#if slide}
    <div class="marks cover">
      <HintMarks
        size={cellsAcross}
        slide={{ from: { x: slide.fromColumn, y: slide.fromRow }, to: { x: slide.toColumn, y: slide.toRow } }}
        slideColor="var(--blue)"
      />
    </div>
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    width: max-content;
  }
  .socket {
    position: relative;
    width: 1em;
    height: 1em;
    background: var(--panel);
  }
  .gem {
    position: absolute;
    top: -6%;
    left: -6%;
    z-index: 1;
    font-size: 0.43em;
  }
  .small {
    font-size: 0.5em;
  }
  .marks {
    z-index: 2;
  }
</style>
