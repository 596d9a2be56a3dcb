<!-- The marks on one square of a board. -->
<script lang="ts">
  import { type ChessSquare, KingState, SquareReach, SquareTint } from '$generated/views';

  interface Props {
    view: ChessSquare;
    explorable: boolean;
    /** Whether the keyboard's cursor is on it. */
    current: boolean;
  }

  const { view, explorable, current }: Props = $props();

  const tints = {
    [SquareTint.None]: undefined,
    [SquareTint.LastMove]: 'var(--moved-tint)',
    [SquareTint.GoodMove]: 'var(--good-move)',
    [SquareTint.BadMove]: 'var(--bad-move)',
    [SquareTint.Selected]: 'var(--selected-tint)',
    [SquareTint.Premove]: 'var(--premove)',
  };
  const selected = $derived(view.tint === SquareTint.Selected);
  const dark = $derived((view.column + view.row) % 2 === 1 && view.tint === SquareTint.None);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['square', { dark, selected }]}
  role={explorable ? 'button' : undefined}
  tabindex={current ? 0 : undefined}
  aria-label={view.spoken || undefined}
  {...{ 'aria-description': view.detail || undefined }}
  aria-pressed={(explorable && selected) || undefined}
  data-key={view.name}
  data-square={view.key}
  data-focused={current ? '' : undefined}
  data-rank={view.rankLabel || undefined}
  data-file={view.fileLabel || undefined}
  style:left="{12.5 * view.column}%"
  style:top="{12.5 * view.row}%"
  style:background-color={tints[view.tint]}
>
  {#if view.king !== KingState.Absent}
    <div class={['danger cover', { checked: view.king === KingState.Checked }]} data-key="danger"></div>
  {/if}
  {#if view.reach !== SquareReach.None}
    <div class={['cover', view.reach === SquareReach.Capture ? 'capture' : 'dot']}></div>
  {/if}
  {#if view.framed}
    <div class="framed cover" data-key="hintFrame"></div>
  {/if}
</div>

<style>
  .square {
    position: absolute;
    isolation: isolate;
    width: 12.5%;
    height: 12.5%;
    color: var(--ink-on-light);
    font-size: max(8px, 0.17 * var(--square));
    font-weight: 600;
  }
  .dark {
    color: var(--ink-on-dark);
  }
  [data-rank]::before {
    content: attr(data-rank);
    position: absolute;
    inset: 0 auto auto 4%;
  }
  [data-file]::after {
    content: attr(data-file);
    position: absolute;
    inset: auto 3% 0 auto;
  }
  /* Under the coordinates and the focus ring. */
  .cover {
    z-index: -1;
  }
  .danger {
    background: var(--check-square);
    opacity: 0;
  }
  .checked {
    opacity: 1;
  }
  .selected .checked {
    opacity: 0.5;
  }
  .dot {
    inset: 38%;
    background: var(--move-mark);
  }
  .capture {
    border: calc(0.09 * var(--square)) solid var(--capture-mark);
  }
  .framed {
    border: calc(0.1 * var(--square)) solid var(--hint-arrow);
  }
  :global(.keyboard) .square:focus .cover:not(.dot) {
    inset: calc(2 * var(--hairline));
  }
</style>
