<!-- One of the moves that decided a game: its board, the coach's remark, and what to do about it. -->
<script lang="ts">
  import type { ReviewMoment } from '$generated/views';
  import Buttons from '$kit/controls/Buttons.svelte';

  import BoardThumbnail from '../board/BoardThumbnail.svelte';
  import { gradeColor } from '../board/grades';

  const { view }: { view: ReviewMoment } = $props();
</script>

<div class="card" style:--edge={gradeColor(view.remark.grade)}>
  <div class="row">
    <BoardThumbnail view={view.board} />
    <div>
      <h3>{view.remark.title}</h3>
      <p class="paragraph">{view.remark.text}</p>
      {#if view.remark.aside}
        <p class="paragraph aside">{view.remark.aside}</p>
      {/if}
    </div>
  </div>
  <Buttons of={view.buttons} />
</div>

<style>
  .card {
    gap: var(--gap);
  }
  .row {
    display: flex;
    gap: calc(var(--margin) - var(--tight));
  }
  h3 {
    margin: 0 0 var(--hairline);
    font-size: inherit;
    font-weight: 600;
  }
  p {
    font-size: calc(14 * var(--dp));
  }
  :global(.compact) p {
    font-size: calc(12 * var(--dp));
  }
  p.aside {
    color: var(--amber);
    font-size: calc(12 * var(--dp));
  }
</style>
