<!--
  The column of a page that is about one board. The board is beside the column in a wide window, and between `above`
  and the children in a tall one. Its side is --board.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { metalDepth, pageBorder } from './layout';

  interface Props {
    /** From `boardSize`. */
    size: number;
    metal: boolean;
    /** Room at the left of the board, in pixels. */
    lead?: number;
    /** Whether in a tall window the column is about as wide as the board, and its rows keep their own margins. */
    flush?: boolean;
    above: Snippet;
    board: Snippet;
    children: Snippet;
  }

  const { size, metal, lead = 0, flush = false, above, board, children }: Props = $props();
</script>

<div
  class="frame cover"
  style:--board="{size}px"
  style:--lead="{lead}px"
  style:--border="{pageBorder()}px"
  style:--depth="{metal ? Math.round((size / 8) * metalDepth) : 0}px"
>
  <div class={['panel', { flush }]}>
    {@render above()}
    <div class="place">{@render board()}</div>
    {@render children()}
  </div>
</div>

<style>
  .frame {
    --gutter: calc(var(--section) + var(--gap));
    --spacing: calc(6 * var(--dp));
    display: flex;
    justify-content: center;
  }
  :global(.compact) .frame {
    --spacing: calc(3 * var(--dp));
  }
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--spacing);
    width: min(var(--column-width), 100% - 2 * var(--border));
    padding-block: var(--gap) var(--border);
  }
  :global(.compact) .panel {
    padding-top: 0;
  }
  .flush {
    gap: 0;
    width: min(100%, max(390 * var(--dp), var(--board) + 2 * var(--gap)));
  }
  .place {
    position: relative;
    z-index: 1;
    flex: none;
    align-self: center;
    width: var(--board);
    height: var(--board);
    margin: 0 0 var(--depth) var(--lead);
  }
  .flush .place {
    margin-block: var(--hairline) calc(var(--depth) + var(--tight));
  }

  :global(:root.wide) .panel {
    --beside: calc(var(--lead) + var(--board) + var(--gutter));
    width: min(480 * var(--dp), 100% - var(--beside) - 2 * var(--border));
    margin-left: var(--beside);
    padding-top: max(var(--tight), var(--border) - var(--gap));
  }
  :global(:root.wide) .panel .place {
    position: absolute;
    inset: 0 calc(100% + var(--gutter)) 0 auto;
    margin: auto 0;
  }
</style>
