<!-- Every word ever played. The chart stands above the list in a tall window, and beside it in a wide one. -->
<script lang="ts">
  import type { WordBookView } from '$generated/views';
  import ChartBlock from '$kit/blocks/ChartBlock.svelte';
  import FiguresBlock from '$kit/blocks/FiguresBlock.svelte';
  import Button from '$kit/controls/Button.svelte';
  import TextField from '$kit/controls/TextField.svelte';
  import LongList from '$kit/pages/LongList.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageFrame from '$kit/pages/PageFrame.svelte';
  import { shape } from '$kit/shape.svelte';

  import TumblingWord from '../menu/TumblingWord.svelte';

  const { view }: { view: WordBookView } = $props();
  const span = $derived(`calc(${shape.wide ? 1.8 : 1} * var(--column-width))`);
  const arrangement = $derived(view.order.label + view.search.text);

  function rewind(words: HTMLElement): void {
    if (arrangement) {
      words.querySelector('.scroller')?.scrollTo(0, 0);
    }
  }
</script>

{#snippet warning()}
  {#if view.warning}
    <p class="warning caption">{view.warning}</p>
  {/if}
{/snippet}

<Page name="wordBookPage">
  <PageFrame maximumWidth={span}>
    {#if view.emptyTitle}
      <div class="empty body column">
        {@render warning()}
        <div class="invitation column">
          <TumblingWord width="{Math.min(0.6 * shape.width, 0.5 * shape.height, shape.dp(300))}px" />
          <h2 class="heading">{view.emptyTitle}</h2>
          <p class="paragraph">{view.emptyText}</p>
        </div>
        <Button control={view.action} />
      </div>
    {:else}
      <div class="book body" style:max-width={span}>
        <div class="summary column" data-key="powerChart" style:--height="{shape.height}px">
          {@render warning()}
          {#if !shape.compact || shape.wide}
            <FiguresBlock view={view.totals} />
          {/if}
          <ChartBlock view={view.chart} />
        </div>
        <div class="words column" {@attach rewind}>
          <div class="search"><TextField field={view.search} /><Button control={view.order} /></div>
          {#if view.noMatch}
            <p class="paragraph">{view.noMatch}</p>
          {/if}
          <LongList view={view.words} maximumWidth="none" inset="0" />
        </div>
        <Button control={view.action} />
      </div>
    {/if}
  </PageFrame>
</Page>

<style>
  .body {
    flex: 1;
    align-self: center;
    width: calc(100% - 2 * var(--margin));
    min-height: 0;
    padding-bottom: var(--margin);
  }
  .warning {
    color: var(--amber);
  }
  .empty {
    max-width: var(--column-width);
  }
  .invitation {
    align-items: center;
    gap: var(--margin);
    margin-block: auto;
    text-align: center;
  }
  h2 {
    font-size: var(--headline-size);
  }
  .book {
    display: grid;
    grid-template: 'summary' auto 'words' minmax(0, 1fr) 'action' auto / 100%;
    gap: var(--gap) var(--section);
  }
  .summary {
    grid-area: summary;
  }
  :global(:root:not(.wide)) .summary > :global(.chart) {
    max-height: calc(0.2 * var(--height));
  }
  :global(.wide) .summary > :global(.chart) {
    flex: 1 1 0;
    min-height: 0;
  }
  .words {
    grid-area: words;
  }
  .search {
    display: grid;
    grid-template-columns: 1fr calc(124 * var(--dp));
    gap: var(--gap);
  }
  :global(.compact) .search {
    grid-template-columns: 1fr calc(104 * var(--dp));
  }
  :global(.wide) .book {
    grid-template: 'summary words' minmax(0, 1fr) 'action words' auto / 42% minmax(0, 1fr);
    padding-bottom: var(--section);
  }
</style>
