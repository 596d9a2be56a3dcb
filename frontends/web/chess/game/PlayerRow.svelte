<!--
  One side of the match: its portrait or its shield, who plays it, its clock and any children, and its jail. What it says
  lies over the top of the row. It is as tall as its parent.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { ChessPlayer } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Fit from '$kit/Fit.svelte';

  import Torch from '../menu/Torch.svelte';
  import ChessClock from './ChessClock.svelte';
  import Jail from './Jail.svelte';

  interface Props {
    player: ChessPlayer;
    /** Something else needs the room under the caption. */
    crowded?: boolean;
    showsClock?: boolean;
    children?: Snippet;
  }

  const { player, crowded = false, showsClock = true, children }: Props = $props();
</script>

<div class={['player', { lit: player.lit, thinking: player.thinking }]}>
  {#if player.portrait}
    <div class="portrait"><Art name={player.portrait} /></div>
  {:else}
    <div class="shield">
      <Art name="chess/shield-off" />
      <div class="colours cover"><Art name={player.shield} /></div>
    </div>
  {/if}
  <div class="rest">
    <div class="words">
      <p data-key={player.key}><Fit text={player.caption} /></p>
      <div class="details">
        {#if player.clock && showsClock}
          <ChessClock view={player.clock} />
        {:else if player.level && !player.clock && !crowded}
          <span class="caption elided" data-key="levelChip">{player.level}</span>
        {/if}
        {@render children?.()}
      </div>
    </div>
    {#if !crowded}
      <div class="torch"><Torch restless={player.thinking} /></div>
    {/if}
    <Jail {player} />
    {#if player.remark}
      <div class="remark" data-key="opponentRemark">{player.remark}</div>
    {/if}
  </div>
</div>

<style>
  .player {
    --shield: calc(40 * var(--dp));
    display: flex;
    flex: 1;
    gap: calc(10 * var(--dp));
    height: 100%;
  }

  :global(.compact) .player {
    --shield: calc(24 * var(--dp));
    gap: calc(5 * var(--dp));
  }

  .portrait,
  .shield {
    position: relative;
    flex: none;
  }

  .portrait {
    --side: min(var(--row) - var(--tight), 88 * var(--dp));
    align-self: center;
    width: var(--side);
    height: var(--side);
  }

  .shield {
    align-self: end;
    width: calc(var(--shield) * 28 / 36);
    height: var(--shield);
    margin-bottom: calc((var(--jail) - var(--shield)) / 2);
  }

  .colours {
    opacity: 0;
    transition: opacity var(--move) var(--ease);
  }

  .lit .colours {
    opacity: 1;
  }

  .rest {
    position: relative;
    display: flex;
    flex: 1;
    align-items: end;
    gap: var(--tight);
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    height: var(--jail);
  }

  p {
    color: var(--secondary-text);
    font-size: calc(20 * var(--dp));
    font-weight: 300;
    line-height: 1.3;
  }

  :global(.compact) p {
    font-size: calc(14 * var(--dp));
  }

  .lit p {
    color: var(--text);
  }

  .lit:not(.thinking) p {
    font-weight: 600;
  }

  .details {
    display: flex;
    gap: var(--tight);
  }

  .torch {
    flex: none;
    height: calc(0.75 * var(--jail));
    margin-bottom: calc(0.15 * var(--jail));
  }

  .remark {
    position: absolute;
    inset: 0 auto auto 0;
    padding: var(--tight) var(--gap);
    color: var(--ink);
    background: var(--tile-face);
    font-size: calc(13 * var(--dp));
    line-height: 1.3;
  }

  :global(.compact) .remark {
    font-size: calc(10 * var(--dp));
    line-height: 1.15;
  }

  .remark::before {
    content: '';
    position: absolute;
    inset: calc(50% - var(--gap) / 2) auto auto calc(var(--gap) / -2);
    width: var(--gap);
    height: var(--gap);
    background: inherit;
    rotate: 45deg;
  }
</style>
