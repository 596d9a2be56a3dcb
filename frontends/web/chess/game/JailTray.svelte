<!--
  The barred tray that a side's captures stand in, and that side's lead in material. The board draws the pieces, so
  that they can travel here.
-->
<script lang="ts">
  import type { ChessPlayer } from '$generated/views';

  import type { Jail } from '../board/layout';

  const { player, metal }: { player: ChessPlayer; metal: boolean } = $props();
  let room: HTMLElement;

  /** Where pieces may stand, for a board with these bounds. */
  export function jailFor(board: DOMRect): Jail {
    const square = board.width / 8;
    const { x, y, width, height } = room.getBoundingClientRect();
    return {
      x: (x - board.x) / square,
      y: (y - board.y) / square,
      width: width / square,
      height: height / square,
    };
  }
</script>

<div class="tray">
  <div class={['cells', { metal }]}><div bind:this={room} data-key="{player.key}Jail"></div></div>
  {#if player.lead}
    <div class="caption" role="img" aria-label={player.leadSpoken}>{player.lead}</div>
  {/if}
</div>

<style>
  .tray {
    --bars: calc(14 * var(--dp));
    display: grid;
    flex: none;
    grid-template-columns: 1fr calc(46 * var(--dp));
    align-self: center;
    width: var(--board);
    height: calc(36 * var(--dp));
    background: var(--panel);
  }
  :global(.wide) .tray {
    width: 100%;
    height: calc(44 * var(--dp));
  }
  :global(.compact) .tray {
    --bars: calc(10 * var(--dp));
    grid-template-columns: 1fr calc(34 * var(--dp));
    height: calc(22 * var(--dp));
  }
  :global(.wide.compact) .tray {
    height: calc(30 * var(--dp));
  }
  .cells {
    --bar: var(--jail-bar);
    display: grid;
    padding-inline: var(--tight);
    background: linear-gradient(to left, var(--bar) var(--dp), transparent 0) 0 0 / var(--bars) var(--jail);
  }
  .metal {
    --bar: var(--steel-jail-bar);
    background-color: var(--steel-jail);
  }
  .caption {
    place-self: center;
    font-weight: 600;
  }
</style>
