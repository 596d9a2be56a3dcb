<!-- Points from one square of a board to another. It grows as it appears. -->
<script lang="ts">
  import type { ChessArrow } from '$generated/views';

  const { view }: { view: ChessArrow } = $props();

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
  style:transform-origin="{12.5 * (view.fromColumn + 0.5)}% {12.5 * (view.fromRow + 0.5)}%"
>
  <path
    class={{ attack: view.attack }}
    d={outline}
    transform="rotate({(Math.atan2(down, across) * 180) / Math.PI})"
  />
</svg>

<style>
  svg {
    z-index: 12;
    width: 100%;
    height: 100%;
    fill: var(--hint-arrow);
    pointer-events: none;
    animation: grow var(--move) var(--ease);
  }
  .attack {
    fill: var(--attack-arrow);
  }
  @keyframes grow {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }
</style>
