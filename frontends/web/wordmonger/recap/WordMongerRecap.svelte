<!-- The words played and missed in a level or a run, each on the board as it stood. -->
<script lang="ts">
  import type { WordMongerRecapView } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import LongList from '$kit/pages/LongList.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';
  import { shape } from '$kit/shape.svelte';

  import RecapBoard from './RecapBoard.svelte';

  const { view }: { view: WordMongerRecapView } = $props();
  const board = $derived(view.board);
  const listName = $derived(view.words.label);
  const boardWidth = $derived(
    shape.wide
      ? Math.min(0.5 * shape.width, shape.height - 2 * shape.length('section'))
      : Math.min(shape.width - 2 * shape.length('margin'), shape.height * (shape.compact ? 0.37 : 0.4)),
  );

  function rewind(words: HTMLElement): void {
    if (listName) {
      words.querySelector('.scroller')?.scrollTo(0, 0);
    }
  }
</script>

<Page name="recapPage">
  <div class="recap cover">
    {#if board && shape.wide}
      <div class="board"><RecapBoard view={board} width={boardWidth} /></div>
    {/if}
    <div class="panel column">
      <PageHeader>
        {#each view.actions as control (control.key)}
          <IconButton {control} />
        {/each}
      </PageHeader>
      {#if board}
        {#if !shape.wide}
          <div class="board"><RecapBoard view={board} width={boardWidth} /></div>
        {/if}
        <div class="meaning">
          <Scroller inset="0" bottomInset="0">
            {#if shape.wide && !shape.compact}
              <h2 class="heading">{board.word}</h2>
            {/if}
            <p data-key="recapDefinition">{board.definition}</p>
          </Scroller>
        </div>
      {/if}
      <div class="even" style:--columns={view.tabs.length}>
        {#each view.tabs as control (control.key)}
          <Choice {control} />
        {/each}
      </div>
      {#if view.message}
        <p class="paragraph" role="status">{view.message}</p>
      {/if}
      <div class="words" {@attach rewind}><LongList view={view.words} inset="0" /></div>
    </div>
  </div>
</Page>

<style>
  .recap {
    display: flex;
    justify-content: center;
    gap: calc(2 * var(--section));
    padding: var(--margin);
  }
  .panel {
    flex: 0 1 var(--column-width);
  }
  .board {
    flex: none;
    align-self: center;
  }
  .meaning,
  .words {
    display: flex;
    flex-direction: column;
  }
  .meaning {
    height: calc(68 * var(--dp));
    color: var(--secondary-text);
  }
  h2 {
    margin-bottom: calc(-1 * var(--tight));
    color: var(--accent);
    font-size: var(--headline-size);
  }
  .panel > .words {
    flex: 1;
    min-height: 0;
  }
  .words :global(ul) {
    gap: var(--hairline);
  }
  :global(.wide) .recap {
    padding-block: var(--section);
  }
  :global(.wide) .panel {
    flex-basis: var(--panel-width);
  }
  :global(.wide) .meaning {
    height: calc(120 * var(--dp));
  }
  :global(:root.compact) .recap {
    padding-block: var(--tight);
  }
  :global(:root.compact) .meaning {
    height: calc(46 * var(--dp));
    font-size: var(--caption-size);
  }
</style>
