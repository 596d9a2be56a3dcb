<!--
  A game with its side lines and comments. It fills the rest of a flex column, and scrolls to the move on the board.
  The step keys reach its moves, not Tab.
-->
<script lang="ts">
  import type { MoveOutline } from '$generated/views';
  import { app } from '$host/app.svelte';

  import { gradeColor } from '../board/grades';

  const { view }: { view: MoveOutline } = $props();

  const shown = $derived(view.shown);
  let list: HTMLElement;

  $effect(() => {
    const move = list.querySelector<HTMLElement>(`[data-key="move${shown}"]`);
    const top = (move?.offsetTop ?? 0) - list.scrollTop;
    if (top < 0 || top + (move?.offsetHeight ?? 0) > list.clientHeight) {
      list.scrollBy(0, top - list.clientHeight / 3);
    }
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" bind:this={list} role="group" tabindex="0" aria-label={view.label} data-key={view.key}>
  {#each view.rows as row (row.key)}
    <div class={['row', { side: row.depth > 0 }]} style:--depth={Math.min(row.depth, 6)}>
      {#if row.preface}
        <p class="caption">{row.preface}</p>
      {/if}
      {#each row.moves as move (move.key)}
        <button
          type="button"
          tabindex="-1"
          aria-current={move.key === shown || undefined}
          data-key="move{move.key}"
          style:--grade={gradeColor(move.grade)}
          onclick={() => app.choose(view.key, move.key)}
        >
          {move.text}
        </button>
      {/each}
      {#if row.comment}
        <p class="caption">{row.comment}</p>
      {/if}
    </div>
  {:else}
    <p class="caption">{view.emptyText}</p>
  {/each}
</div>

<style>
  .scroller {
    flex: 1 1 0;
    font-size: calc(15 * var(--dp));
    font-weight: 600;
  }

  :global(.compact) .scroller {
    font-size: calc(13 * var(--dp));
  }

  .row {
    display: flex;
    flex-wrap: wrap;
  }

  .side {
    margin-left: calc((var(--depth) - 0.5) * 12 * var(--dp));
    padding-left: var(--tight);
    border-left: var(--hairline) solid var(--line);
    font-size: 0.93em;
    font-weight: 400;
  }

  button {
    min-width: 24px;
    height: max(24px, 2em);
    padding-inline: var(--tight);
    color: var(--grade, var(--text));
    cursor: pointer;
    white-space: nowrap;
  }

  [aria-current] {
    background: var(--amber);
    color: var(--ink);
  }

  p {
    width: 100%;
    padding-left: var(--tight);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
