<!-- Themes in three columns, each with its picture on a corner of a board. -->
<script lang="ts">
  import type { ThemeGrid } from '$generated/views';
  import { art } from '$kit/art';
  import Pressable from '$kit/controls/Pressable.svelte';

  const { view }: { view: ThemeGrid } = $props();
</script>

<div class="even">
  {#each view.tiles as tile (tile.control.key)}
    <Pressable control={tile.control}>
      <svg viewBox="0 0 4 3" aria-hidden="true">
        <path d="M1 0h1v3h-1zM3 0h1v3h-1zM0 1h4v1h-4z" />
        {#each tile.lines as line, place (place)}
          <line
            x1={line.fromColumn + 0.5}
            y1={line.fromRow + 0.5}
            x2={line.toColumn + 0.5}
            y2={line.toRow + 0.5}
          />
        {/each}
        {#each tile.pieces as piece, place (place)}
          <image href={art(piece.art)} x={piece.column} y={piece.row} width="1" height="1" />
        {/each}
      </svg>
      <span class="name">{tile.control.label}</span>
      <span class="caption">{tile.control.detail}</span>
    </Pressable>
  {/each}
</div>

<style>
  .even {
    --columns: 3;
  }
  .even > :global(button) {
    display: flex;
    flex-direction: column;
  }
  svg {
    width: 100%;
    margin-bottom: var(--tight);
    background: var(--wood-light);
  }
  path {
    fill: var(--wood-dark);
    fill-rule: evenodd;
  }
  line {
    stroke: var(--attack-arrow);
    stroke-width: 0.12;
  }
  .name {
    font-size: var(--caption-size);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
