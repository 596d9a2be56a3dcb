<!-- One side of the match: its portrait or its shield, who plays it or what they say, and any children at the far end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { ChessPlayer } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';

  import Torch from '../menu/Torch.svelte';

  interface Props {
    player: ChessPlayer;
    showsLevel?: boolean;
    children: Snippet;
  }

  const { player, showsLevel = true, children }: Props = $props();
  /** Beside a clock there is no room for the chip. */
  const crowded = $derived(player.clock !== null && !shape.wide);
</script>

<div class={['player', { lit: player.lit, thinking: player.thinking }]}>
  {#if player.portrait}
    <Art name={player.portrait} size="{shape.dp(shape.compact ? 24 : shape.wide ? 64 : 48)}px" />
  {:else}
    <div class="shield">
      <Art name="chess/shield-off" />
      <div class="colours cover"><Art name={player.shield} /></div>
    </div>
  {/if}
  {#if player.remark}
    <div class="remark" data-key="opponentRemark">{player.remark}</div>
  {:else}
    <p data-key={player.key}><Fit text={crowded ? player.shortCaption : player.caption} /></p>
  {/if}
  {#if player.thinking}
    <div class="torches"><Torch restless /><Torch restless second /></div>
  {/if}
  {#if player.level && showsLevel && !crowded && !player.remark}
    <span class="chip" data-key="levelChip">{player.level}</span>
  {/if}
  {@render children()}
</div>

<style>
  .player {
    display: flex;
    flex: 1;
    align-items: center;
    gap: calc(12 * var(--dp));
    --height: calc(36 * var(--dp));
    min-height: var(--height);
  }
  :global(.compact) .player {
    gap: calc(6 * var(--dp));
    --height: calc(24 * var(--dp));
  }
  .shield {
    position: relative;
    flex: none;
    height: var(--height);
    aspect-ratio: 28 / 36;
  }
  .colours {
    opacity: 0;
    transition: opacity var(--move) var(--ease);
  }
  .lit .colours {
    opacity: 1;
  }
  p {
    flex: 1;
    color: var(--secondary-text);
    font-size: var(--lead-size);
    font-weight: 300;
  }
  .lit p {
    color: var(--text);
  }
  .lit:not(.thinking) p {
    font-weight: 600;
  }
  .remark {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    height: calc(40 * var(--dp));
    padding-inline: var(--gap) var(--tight);
    color: var(--ink);
    background: var(--tile-face);
    font-size: calc(14 * var(--dp));
  }
  :global(.compact) .remark {
    height: calc(28 * var(--dp));
    font-size: calc(10 * var(--dp));
  }
  .remark::before {
    content: '';
    position: absolute;
    left: calc(var(--gap) / -2);
    width: var(--gap);
    height: var(--gap);
    background: inherit;
    rotate: 45deg;
  }
  .torches {
    display: flex;
    flex: none;
    gap: var(--hairline);
    height: var(--height);
  }
</style>
