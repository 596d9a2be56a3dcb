<!-- Points from one square of a board to another, or rings a square. It grows as it appears. -->
<script lang="ts">
  import { ArrowInk, type ChessArrow } from '$generated/views';

  const { view }: { view: ChessArrow } = $props();

  const inks = {
    [ArrowInk.Green]: 'var(--hint-arrow)',
    [ArrowInk.Red]: 'var(--attack-arrow)',
    [ArrowInk.Yellow]: 'var(--yellow-arrow)',
    [ArrowInk.Blue]: 'var(--blue-arrow)',
    [ArrowInk.Best]: 'var(--best-arrow)',
    [ArrowInk.Faint]: 'var(--faint-arrow)',
  };
  const across = $derived(view.toColumn - view.fromColumn);
  const down = $derived(view.toRow - view.fromRow);
  /** In squares, pointing right from the middle of the first. */
  const outline = $derived.by(() => {
    const head = 0.26;
    // Its width tells an attack from a move without colour.
    const shaft = head * (view.attack ? 0.14 : 0.36);
    const tip = Math.hypot(across, down) + 0.05;
    return `M${head} ${-shaft}H${tip - 1.6 * head}V${-head}L${tip} 0L${tip - 1.6 * head} ${head}V${shaft}H${head}Z`;
  });
</script>

<svg
  class="cover"
  viewBox="{-view.fromColumn - 0.5} {-view.fromRow - 0.5} 8 8"
  role="img"
  aria-label={view.spoken || undefined}
  aria-hidden={view.spoken === ''}
  data-key={view.key}
  style:color={inks[view.attack ? ArrowInk.Red : view.ink]}
  style:transform-origin="{12.5 * (view.fromColumn + 0.5)}% {12.5 * (view.fromRow + 0.5)}%"
>
  {#if across === 0 && down === 0}
    <circle r="0.43" fill="none" stroke="currentColor" stroke-width="0.085" />
  {:else}
    <path d={outline} fill="currentColor" transform="rotate({(Math.atan2(down, across) * 180) / Math.PI})" />
  {/if}
</svg>

<style>
  svg {
    z-index: 12;
    width: 100%;
    height: 100%;
    pointer-events: none;
    animation: grow var(--move) var(--ease);
  }
  @keyframes grow {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }
</style>
