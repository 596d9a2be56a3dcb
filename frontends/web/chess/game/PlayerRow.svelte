<!-- One side of the match: its shield, lit on its turn, who plays it, and any children at the far end. -->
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
  <div class="shield">
    <Art name="chess/shield-off" />
    <div class="colours cover"><Art name={player.shield} /></div>
  </div>
  <p data-key={player.key}><Fit text={crowded ? player.shortCaption : player.caption} /></p>
  {#if player.thinking}
    <div class="torches"><Torch restless /><Torch restless second /></div>
  {/if}
  {#if player.level && showsLevel && !crowded}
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
    height: calc(36 * var(--dp));
  }
  :global(.compact) .player {
    gap: calc(6 * var(--dp));
    height: calc(24 * var(--dp));
  }
  .shield {
    position: relative;
    flex: none;
    height: 100%;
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
  .torches {
    display: flex;
    flex: none;
    gap: var(--hairline);
    height: 100%;
  }
</style>
