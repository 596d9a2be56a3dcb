<!-- A played tile: it waits its turn, and flies to the score. -->
<script lang="ts">
  import TileFace from '../board/TileFace.svelte';
  import type { FlyerLook } from './passing';

  const { look }: { look: FlyerLook } = $props();
  const { at, to, letter, value, order } = $derived(look);
</script>

<div
  class="flyer"
  style:left="{at.x}em"
  style:top="{at.y}em"
  style:--order={order}
  style:--way="{to.x - at.x}em, {to.y - at.y}em"
>
  <div><TileFace {letter} {value} look="selected" /></div>
</div>

<style>
  .flyer {
    position: absolute;
    animation: fly var(--page) cubic-bezier(0.45, 0, 0.7, 0.4) both;
    animation-delay: calc(var(--quick) / 2 + var(--order) * 2.5 * var(--stagger));
  }
  .flyer > div {
    font-size: 0.96em;
  }
  @keyframes fly {
    from {
      transform: translate(0, 0) scale(1.12);
    }
    75% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translate(var(--way)) scale(0.35);
    }
  }
</style>
