<!-- The cell that a side's captures stand in, with that side's lead in material. Its height is --jail. -->
<script lang="ts">
  import type { ChessPlayer } from '$generated/views';
  import { art } from '$kit/art';
  import Art from '$kit/Art.svelte';

  const { player }: { player: ChessPlayer } = $props();

  const inmates = $derived(player.prisoners.length);
  /** From the middle, in pixels of its art. */
  const offsetOf = (place: number): number =>
    (place - (inmates - 1) / 2) * (inmates < 4 ? 32 : inmates === 4 ? 27 : 22);
</script>

<div
  class="jail"
  role="img"
  aria-label={player.jailSpoken || undefined}
  aria-hidden={player.jailSpoken === '' || undefined}
  data-key="{player.key}Jail"
>
  <Art name="chess/jail-back" />
  {#each player.prisoners as prisoner, place (prisoner.key)}
    <img
      src={art(prisoner.art)}
      alt=""
      draggable="false"
      data-piece={prisoner.art}
      style:--offset={offsetOf(place)}
    />
    {#if prisoner.count}
      <span style:--offset={offsetOf(place)}>{prisoner.count}</span>
    {/if}
  {/each}
  <div class="cover"><Art name="chess/jail-front" /></div>
  {#if player.lead}
    <span class="lead">{player.lead}</span>
  {/if}
</div>

<style>
  .jail {
    --unit: calc(var(--jail) / 72);
    position: relative;
    flex: none;
    width: calc(148 * var(--unit));
    height: var(--jail);
    isolation: isolate;
  }

  img,
  span {
    position: absolute;
    left: calc(50% + var(--offset, 0) * var(--unit));
    translate: -50%;
  }

  /* It appears as the piece that was taken arrives. */
  img {
    bottom: calc(4 * var(--unit));
    width: calc(40 * var(--unit));
    animation: arrive var(--flight) cubic-bezier(0.5, 0, 0.75, 0);
  }

  span {
    z-index: 1;
    bottom: 0;
    padding: 1px var(--hairline);
    background: var(--tile-face);
    color: var(--ink);
    font-size: calc(12 * var(--dp));
    font-weight: 700;
    line-height: 1;
  }

  :global(.compact) span {
    font-size: calc(9 * var(--dp));
  }

  .lead {
    top: 0;
    bottom: auto;
    background: var(--amber);
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
