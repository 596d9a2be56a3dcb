<!-- Every move, in two columns that scroll and follow the one on the board. It fills the rest of a flex column. -->
<script lang="ts">
  import type { MoveHistory } from '$generated/views';
  import { measure } from '$kit/measure';
  import { shape } from '$kit/shape.svelte';

  import ListedMove from './ListedMove.svelte';

  const { view }: { view: MoveHistory } = $props();
  const rowHeight = $derived(shape.dp(shape.compact ? 24 : 32));
  const shownPly = $derived(view.shownPly);
  const shownPair = $derived(view.shownPair);
  let list = $state<HTMLElement>();
  let height = $state(0);

  $effect(() => {
    if (shownPly >= 0) {
      list?.scrollTo(0, rowHeight * (shownPair - Math.floor((height / rowHeight - 1) / 2)));
    }
  });

  /** Leaves Up and Down to the browser, which scrolls. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.stopPropagation();
    }
  }
</script>

<div class="moves" {@attach measure((box) => (height = box.clientHeight))} style:--row="{rowHeight}px">
  {#if view.pairs.length === 0}
    <p class="paragraph cover">{view.emptyText}</p>
  {:else if height >= 2 * rowHeight}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <ol
      class="scroller"
      bind:this={list}
      tabindex="0"
      aria-label={view.label}
      data-key="moveList"
      {onkeydown}
    >
      {#each view.pairs as pair (pair.key)}
        <li>
          <span class="caption">{pair.number}</span>
          <ListedMove view={pair.white} history={view} />
          <ListedMove view={pair.black} history={view} />
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .moves {
    position: relative;
    flex: 1 1 0;
  }
  p {
    display: grid;
    place-content: center;
    overflow: hidden;
    text-align: center;
  }
  ol {
    position: absolute;
    inset: 0;
  }
  li {
    display: grid;
    grid-template-columns: calc(1.5 * var(--row)) 1fr 1fr;
    height: var(--row);
    padding-inline: var(--tight) var(--gap);
    line-height: var(--row);
    white-space: nowrap;
  }
  li > :global(.ply) {
    padding-left: calc(0.4 * var(--row));
    color: var(--grade, var(--text));
  }
  li > :global(.graded) {
    font-weight: 600;
  }
  li > :global([aria-current]) {
    background: var(--raised);
    color: var(--accent);
    font-weight: 600;
  }
</style>
