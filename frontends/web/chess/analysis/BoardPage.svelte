<!-- A board that takes input, with blocks beside it or under it. The page keys go from mistake to mistake. -->
<script lang="ts">
  import type { BoardPage } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Blocks from '$kit/blocks/Blocks.svelte';
  import Buttons from '$kit/controls/Buttons.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import { giveFocus } from '$kit/focus';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import { scrolling } from '$kit/pages/scrolling';
  import { shape } from '$kit/shape.svelte';

  import BoardPanel from '../board/BoardPanel.svelte';
  import { boardSize } from '../board/layout';
  import MoveButtons from '../board/MoveButtons.svelte';
  import MoveSteps from '../board/MoveSteps.svelte';
  import PlayBoard from '../board/PlayBoard.svelte';
  import { stepKeys } from '../board/step_keys';
  import EvaluationBar from './EvaluationBar.svelte';
  import MoveOutline from './MoveOutline.svelte';

  const { view }: { view: BoardPage } = $props();

  const stepping = $derived(view.steps !== null);
  const typing = $derived(view.entry !== null);
  const wantsMove = $derived(view.wantsMove);
  const listed = $derived(view.listsMoves || (shape.wide && !shape.compact));
  const lead = $derived(stepping ? shape.dp(shape.compact ? 9 : shape.wide ? 24 : 12) : 0);
  const size = $derived(boardSize(shape.dp(shape.compact ? 240 : 372), lead));
  let steps = $state<HTMLElement>();
  let playBoard = $state<{ focus(): void }>();
  let wasTyping = false;

  $effect(() => {
    if (wantsMove && !typing) {
      playBoard?.focus();
    }
  });

  // After a typed move, Left and Right go on stepping.
  $effect(() => {
    if (wasTyping && !typing && steps) {
      giveFocus(steps.querySelector<HTMLElement>('[data-key="forwardStep"]'));
    }
    wasTyping = typing;
  });

  function onkeydown(event: KeyboardEvent): void {
    if ((event.key === 'PageUp' || event.key === 'PageDown') && !event.ctrlKey) {
      event.preventDefault();
      app.press(event.key === 'PageUp' ? 'previousMistake' : 'nextMistake');
    } else {
      stepKeys(event);
    }
  }
</script>

<Page name="boardPage" onkeydown={stepping ? onkeydown : undefined}>
  <BoardPanel {size} {lead} metal={view.board.metal}>
    {#snippet above()}
      <div class="header">
        <PageHeader>
          {#each view.tools as control (control.key)}
            <IconButton {control} aria-pressed={control.chosen || undefined} />
          {/each}
        </PageHeader>
      </div>
    {/snippet}
    {#snippet board()}
      {#if view.bar}
        <EvaluationBar view={view.bar} />
      {/if}
      <PlayBoard bind:this={playBoard} view={view.board} {typing} takesKeyboard={!stepping} />
    {/snippet}
    <div class="room">
      {#if view.blocks.length > 0}
        <div class={['blocks scroller', { shared: listed && view.outline }]} {@attach scrolling}>
          <div class="column"><Blocks of={view.blocks} /></div>
        </div>
      {/if}
      {#if listed && view.outline}
        <MoveOutline view={view.outline} />
      {/if}
    </div>
    {#if view.steps}
      <div bind:this={steps}><MoveSteps view={view.steps} /></div>
    {/if}
    <div class="buttons">
      <MoveButtons entry={view.entry}><Buttons of={view.buttons} /></MoveButtons>
    </div>
  </BoardPanel>
</Page>

<style>
  :global(.compact) .header {
    margin-left: var(--gap);
  }

  .header :global([aria-pressed]) {
    border-bottom: var(--tight) solid var(--accent);
    background-color: var(--raised);
  }

  .room {
    --graph-height: calc(44 * var(--dp));
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: var(--spacing);
    min-height: 0;
  }

  /* There is no margin here for a switch to reach into. */
  .column :global(.toggle) {
    margin-inline: 0;
  }

  .shared {
    flex: none;
    max-height: 72%;
  }

  .column,
  .buttons > :global(.even) {
    gap: var(--spacing);
  }

  .buttons {
    display: grid;
    flex: none;
    height: var(--target);
  }
</style>
