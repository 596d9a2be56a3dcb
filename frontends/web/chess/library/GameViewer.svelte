<!-- An opened game, move by move. -->
<script lang="ts">
  import type { GameViewer } from '$generated/views';
  import Buttons from '$kit/controls/Buttons.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import { getScreen } from '$kit/screen.svelte';
  import { shape } from '$kit/shape.svelte';

  import BoardPanel from '../board/BoardPanel.svelte';
  import { boardSize, pageBorder } from '../board/layout';
  import MoveList from '../board/MoveList.svelte';
  import SizedBoard from '../board/SizedBoard.svelte';
  import { stepKeys } from './step_keys';
  import StepButton from './StepButton.svelte';

  const { view }: { view: GameViewer } = $props();
  const screen = getScreen();
  const size = $derived(boardSize(shape.length('target') * (shape.compact ? 4.8 : 5.6) + 2 * pageBorder()));
</script>

<Page name="viewerPage" onkeydown={view.moves ? stepKeys : undefined}>
  <BoardPanel {size} metal={view.board.metal}>
    {#snippet above()}
      <div class={['header', { long: screen.layer.title.length > 20 }]}><PageHeader /></div>
      {#if view.occasion && (shape.wide || !shape.compact)}
        <p class="occasion caption elided">{view.occasion}</p>
      {/if}
    {/snippet}
    {#snippet board()}
      <SizedBoard view={view.board} />
    {/snippet}
    <div class="card">
      <p class="move" data-key="shownMove">{view.shownMove}</p>
      {#if view.comment}
        <p class="comment caption">{view.comment}</p>
      {/if}
    </div>
    {#if view.moves}
      <MoveList view={view.moves} />
    {/if}
    <div class="buttons">
      {#if view.moves}
        <div class="steps even">
          <IconButton control={view.toStart} fill="var(--raised)" />
          <StepButton control={view.back} />
          <StepButton control={view.forward} />
          <IconButton control={view.toEnd} fill="var(--raised)" />
        </div>
      {/if}
      <Buttons of={view.buttons} />
    </div>
  </BoardPanel>
</Page>

<style>
  :global(.compact) .header {
    margin-left: var(--gap);
  }
  /* Two names can be far longer than a title. */
  .long :global(h1) {
    font-size: var(--lead-size);
  }
  .occasion {
    flex: none;
    margin-block: calc(-1 * var(--tight)) var(--tight);
  }
  .card {
    justify-content: start;
    gap: 0;
    min-height: 0;
    padding: calc(10 * var(--dp));
    overflow: hidden;
  }
  :global(.compact) .card {
    padding: var(--tight) var(--gap);
  }
  .move {
    font-weight: 600;
  }
  .comment {
    --lines: 4;
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  :global(.wide) .comment {
    --lines: 8;
  }
  :global(.compact) .comment {
    --lines: 2;
  }
  .buttons {
    display: grid;
    gap: var(--spacing);
    margin-top: auto;
  }
  .buttons > :global(.even) {
    gap: var(--spacing);
  }
  .steps {
    --columns: 4;
  }
</style>
