<!-- One finished game: its last position, how it ended, against whom and when. -->
<script lang="ts">
  import type { RecentGameRow } from '$generated/views';
  import Pressable from '$kit/controls/Pressable.svelte';

  import BoardThumbnail from '../board/BoardThumbnail.svelte';

  const { view }: { view: RecentGameRow } = $props();
</script>

<Pressable control={{ ...view.control, spoken: view.control.label }} fill="var(--panel)">
  <div class="row">
    <BoardThumbnail view={view.board} />
    <div class="lines">
      <span class={['outcome', { won: view.won }]}>{view.control.label}</span>
      <span class="caption opponent">{view.opponent}</span>
      <span class="caption">{view.length}</span>
      <span class="caption">{view.date}</span>
    </div>
  </div>
</Pressable>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: calc(var(--margin) - var(--tight));
  }
  .lines {
    display: grid;
    padding: var(--tight) var(--gap) var(--tight) 0;
  }
  .outcome {
    font-weight: 600;
  }
  :global(.wide) .outcome {
    font-size: var(--lead-size);
  }
  .won {
    color: var(--accent);
  }
  .opponent {
    color: var(--text);
  }
</style>
