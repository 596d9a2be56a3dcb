<!-- The coach's review of a game. The page keys go from mistake to mistake. -->
<script lang="ts">
  import type { GameReview } from '$generated/views';
  import { app } from '$host/app.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import { shape } from '$kit/shape.svelte';

  import BoardPanel from '../board/BoardPanel.svelte';
  import { boardSize } from '../board/layout';
  import MoveList from '../board/MoveList.svelte';
  import MoveStrip from '../board/MoveStrip.svelte';
  import SizedBoard from '../board/SizedBoard.svelte';
  import { stepKeys } from '../library/step_keys';
  import Accuracies from './Accuracies.svelte';
  import CoachCard from './CoachCard.svelte';
  import EvaluationBar from './EvaluationBar.svelte';
  import EvaluationGraph from './EvaluationGraph.svelte';
  import ReviewButtons from './ReviewButtons.svelte';

  const { view }: { view: GameReview } = $props();
  const dense = $derived(shape.compact || (!shape.wide && shape.height < shape.dp(740)));
  const listed = $derived(shape.wide && shape.height >= shape.dp(440));
  const lead = $derived(shape.dp(shape.compact ? 9 : shape.wide ? 24 : 12));
  const size = $derived(boardSize(shape.dp(shape.compact ? 224 : dense ? 316 : 420), lead));

  function onkeydown(event: KeyboardEvent): void {
    if ((event.key === 'PageUp' || event.key === 'PageDown') && !event.ctrlKey) {
      event.preventDefault();
      app.press((event.key === 'PageUp' ? view.previousMistake : view.nextMistake).key);
    } else {
      stepKeys(event);
    }
  }
</script>

<Page name="reviewPage" {onkeydown}>
  <BoardPanel {size} {lead} metal={view.board.metal}>
    {#snippet above()}
      <div class={['header', { dense }]}>
        <PageHeader>
          <div class="accuracies"><Accuracies sides={view.accuracies} /></div>
          {#if dense}
            <IconButton control={view.flip} />
          {/if}
        </PageHeader>
      </div>
    {/snippet}
    {#snippet board()}
      <EvaluationBar share={view.share} flipped={view.flipped} />
      <SizedBoard view={view.board} />
    {/snippet}
    <CoachCard
      view={view.remark}
      lines={3}
      showsAside={!dense}
      textSize={shape.dp(shape.compact ? 12 : shape.wide ? 16 : 14)}
    >
      {#if view.score}
        <span class="score caption" role="img" aria-label={view.spokenScore} data-key="score">
          {view.score}
        </span>
      {/if}
    </CoachCard>
    <div class={['graph', { listed }]}><EvaluationGraph view={view.graph} /></div>
    {#if listed}
      <MoveList view={view.moves} />
    {:else}
      <MoveStrip view={view.moves} />
    {/if}
    <ReviewButtons {view} {dense} />
  </BoardPanel>
</Page>

<style>
  :global(.compact) .header {
    margin-left: var(--gap);
  }
  .accuracies {
    width: 42%;
    margin-left: var(--gap);
  }
  /* The accuracies take the place of the title, which a screen reader still has. */
  .dense :global(h1) {
    position: absolute;
    clip-path: inset(50%);
  }
  .header.dense .accuracies {
    flex: 1;
    margin-left: 0;
  }
  .graph {
    --graph-height: auto;
    display: grid;
    flex: 1 1 calc(20 * var(--dp));
  }
  .listed {
    flex: 0 0 calc(64 * var(--dp));
  }
  .score {
    font-weight: 600;
  }
</style>
