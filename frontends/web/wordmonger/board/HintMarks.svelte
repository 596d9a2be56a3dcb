<!-- Lies over a board: a frame where the hinted word lies or will lie, and an arrow for its slide. -->
<script lang="ts">
  import type { Place } from './places';

  interface Props {
    size: number;
    word?: { first: Place; last: Place };
    slide?: { from: Place; to: Place };
    slideColor?: string;
  }

  const { size, word, slide, slideColor = 'var(--rose-fill)' }: Props = $props();
  const stroke = 0.08;
</script>

{#snippet frame(first: Place, last: Place)}
  <rect
    x={Math.min(first.x, last.x) + stroke / 2}
    y={Math.min(first.y, last.y) + stroke / 2}
    width={Math.abs(first.x - last.x) + 1 - stroke}
    height={Math.abs(first.y - last.y) + 1 - stroke}
  />
{/snippet}

<!-- Drawn pointing right from the tile's middle, beside the letters, and then turned. -->
{#snippet arrow(from: Place, right: number, down: number)}
  <path
    d="M0 0.38H{Math.abs(right + down)}m-0.2 -0.15l0.2 0.15l-0.2 0.15"
    transform="translate({from.x + 0.5} {from.y + 0.5}) rotate({(Math.atan2(down, right) * 180) / Math.PI})"
  />
{/snippet}

<svg class="cover" viewBox="0 0 {size} {size}" stroke-width={stroke} aria-hidden="true" data-key="hintMarks">
  {#if word}
    <g class="word">{@render frame(word.first, word.last)}</g>
  {/if}
  {#if slide}
    <g fill="none" style:stroke={slideColor}>
      {@render frame(slide.from, slide.from)}
      {@render arrow(slide.from, slide.to.x - slide.from.x, slide.to.y - slide.from.y)}
    </g>
  {/if}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  .word {
    fill: var(--green);
    fill-opacity: 0.2;
    stroke: var(--green);
  }
</style>
