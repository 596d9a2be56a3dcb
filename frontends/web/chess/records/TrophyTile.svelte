<script lang="ts">
  import type { TrophyTile } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: TrophyTile } = $props();
</script>

<div class="tile" role="img" aria-label={view.spoken}>
  <Art name={view.art} size="{shape.dp(shape.compact ? 40 : shape.wide ? 80 : 52)}px" />
  <div class="words">
    <span class={{ won: view.medal }}>{view.name}</span>
    <span class="medal caption">{view.medal}</span>
    <span class="task caption">{view.task}</span>
  </div>
</div>

<style>
  .tile {
    display: flex;
    align-items: center;
    gap: var(--margin);
    padding: var(--gap);
    background: var(--panel);
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    column-gap: var(--tight);
  }
  .won {
    font-weight: 600;
  }
  .medal {
    padding-right: var(--tight);
    color: var(--accent);
  }
  .task {
    grid-column: 1 / -1;
  }
</style>
