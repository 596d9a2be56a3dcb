<!-- One puzzle of a round of practice. -->
<script lang="ts">
  import type { PuzzlePage } from '$generated/views';
  import ProgressBlock from '$kit/blocks/ProgressBlock.svelte';
  import Fit from '$kit/Fit.svelte';
  import { giveFocus } from '$kit/focus';
  import { measure } from '$kit/measure';
  import Meter from '$kit/Meter.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import { onAnimation } from '$kit/screen.svelte';
  import { shape } from '$kit/shape.svelte';

  import BoardPanel from '../board/BoardPanel.svelte';
  import KingTile from '../board/KingTile.svelte';
  import { boardSize } from '../board/layout';
  import MoveButtons from '../board/MoveButtons.svelte';
  import PlayBoard from '../board/PlayBoard.svelte';
  import CoachCard from '../review/CoachCard.svelte';
  import PuzzleButtons from './PuzzleButtons.svelte';
  import PuzzleFigures from './PuzzleFigures.svelte';
  import PuzzleMastery from './PuzzleMastery.svelte';

  const { view }: { view: PuzzlePage } = $props();
  const roomy = $derived(shape.wide && !shape.compact);
  let playBoard: { focus: () => void };
  let buttons: HTMLElement;
  let spareHeight = $state(0);
  let totalsHeight = $state(0);

  onAnimation((effect) => {
    if (effect.$type === 'PuzzleMovedOn' && !view.entry) {
      if (view.asking) {
        playBoard.focus();
      } else {
        giveFocus(buttons.querySelector<HTMLElement>(`[data-key="${(view.retry ?? view.next).key}"]`));
      }
    }
  });
</script>

<Page name="practicePage">
  <BoardPanel size={boardSize(shape.dp(shape.compact ? 216 : 320))} metal={view.board.metal}>
    {#snippet above()}
      <div class="header">
        <PageHeader><p class="paragraph" data-key="puzzleNumber">{view.number}</p></PageHeader>
      </div>
      {#if !shape.compact}
        <div class="done"><Meter value={view.done} /></div>
      {/if}
    {/snippet}
    {#snippet board()}
      <PlayBoard bind:this={playBoard} view={view.board} typing={view.entry !== null} />
    {/snippet}
    {#if roomy}
      <div class="side">
        <KingTile art={view.kingArt} white={view.white} metal={view.board.metal} size={72} />
        <h2 class="heading"><Fit text={view.side} /></h2>
      </div>
    {/if}
    <CoachCard
      view={view.remark}
      lines={roomy ? 6 : 4}
      textSize={shape.dp(shape.compact ? 12 : shape.wide ? 17 : 15)}
    />
    <PuzzleMastery view={view.mastery} />
    <div class="spare" {@attach measure((box) => (spareHeight = box.clientHeight))}>
      <div
        class={['totals', { crowded: totalsHeight > spareHeight }]}
        {@attach measure((box) => (totalsHeight = box.clientHeight))}
      >
        {#if view.search}
          <div data-key="mining"><ProgressBlock view={view.search} /></div>
        {/if}
        {#if shape.wide || !view.search}
          <PuzzleFigures figures={view.figures} />
        {/if}
      </div>
    </div>
    <div bind:this={buttons}>
      <MoveButtons entry={view.entry}><PuzzleButtons {view} /></MoveButtons>
    </div>
  </BoardPanel>
</Page>

<style>
  :global(.compact) .header {
    margin-inline: var(--gap);
  }
  .done {
    margin-bottom: var(--gap);
  }
  .side {
    display: flex;
    align-items: center;
    gap: var(--margin);
    margin-bottom: var(--margin);
  }
  h2 {
    flex: 1;
    font-size: var(--headline-size);
  }
  .spare {
    position: relative;
    flex: 1;
  }
  .totals {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: var(--section);
    padding-bottom: var(--gap);
  }
  .crowded {
    visibility: hidden;
  }
</style>
