<!-- Draws a board as wide as its parent. ChessBoard fits one to its room, and PlayBoard takes moves on one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  import type { ChessBoard } from '$generated/views';

  import BoardArrow from './BoardArrow.svelte';
  import BoardPiece from './BoardPiece.svelte';
  import BoardSquare from './BoardSquare.svelte';
  import Checkerboard from './Checkerboard.svelte';
  import type { Jails } from './layout';
  import SquareBadge from './SquareBadge.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    view: ChessBoard;
    /** With none, captured pieces vanish. */
    jails?: Jails;
    children?: Snippet;
  }

  const { view, jails, children, ...rest }: Props = $props();
  /** In reading order. */
  const squares = $derived(view.squares.toSorted((a, b) => a.row - b.row || a.column - b.column));
</script>

<div
  role={view.explorable ? 'group' : 'img'}
  aria-label={view.spoken || undefined}
  aria-hidden={(!view.explorable && view.spoken === '') || undefined}
  data-key={view.key}
  {...rest}
>
  <Checkerboard metal={view.metal} colours={view.colours}>
    {#each squares as square (square.key)}
      <BoardSquare view={square} explorable={view.explorable} current={square.key === view.cursor} />
    {/each}
    {#each view.pieces as piece (piece.key)}
      {#if !piece.captured || jails}
        <BoardPiece
          view={piece}
          metal={view.metal}
          jail={piece.captured ? jails?.[piece.white ? 'white' : 'black'] : undefined}
        />
      {/if}
    {/each}
    {#each view.arrows as arrow ([arrow.key, arrow.fromColumn, arrow.fromRow, arrow.toColumn, arrow.toRow].join())}
      <BoardArrow view={arrow} />
    {/each}
    {#if view.badge}
      <SquareBadge view={view.badge} />
    {/if}
    {@render children?.()}
  </Checkerboard>
</div>
