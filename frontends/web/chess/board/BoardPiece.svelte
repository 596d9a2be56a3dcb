<!-- A piece on its square, or on the way to its jail. It is placed in squares, so resizing the board moves nothing. -->
<script lang="ts">
  import type { ChessPiece } from '$generated/views';
  import { art } from '$kit/art';

  import type { JailPlace } from './layout';

  interface Props {
    view: Pick<ChessPiece, 'art' | 'column' | 'row'> & Partial<ChessPiece>;
    metal: boolean;
    /** Given while it is captured. */
    jail?: JailPlace;
  }

  const { view, metal, jail }: Props = $props();

  const { x, y, scale } = $derived.by(() => {
    if (jail) {
      return { x: jail.x - 0.5, y: jail.y - 0.5, scale: 0.7 };
    }
    // A metal piece stands taller than its square, and one that is turned round rises towards the player opposite.
    const rise = metal ? (view.turned ? -0.1 : 0.1) : 0;
    return { x: view.column, y: view.row - rise, scale: metal ? 1.1 : 1 };
  });
  const lifted = $derived(view.lifted ?? false);
  let image: HTMLElement;
  let wasLifted = false;
  let transitions = $state(0);

  // A piece that is dropped is there already, and does not slide.
  $effect(() => {
    if (wasLifted && !lifted) {
      image.getAnimations().forEach((slide) => slide.cancel());
    }
    wasLifted = lifted;
  });
</script>

<!-- Whatever moves is on top, and a nearer piece hides a farther one. -->
<img
  bind:this={image}
  class={{ lifted, jailed: jail, follows: view.follows, turned: view.turned }}
  src={art(view.art)}
  alt=""
  draggable="false"
  data-piece={jail ? undefined : view.art}
  style:translate="{100 * x}% {100 * y}%"
  style:scale
  style:z-index={transitions > 0 ? (jail ? 10 : 11) : jail ? 1 : 2 + view.row}
  ontransitionrun={() => ++transitions}
  ontransitionend={() => --transitions}
  ontransitioncancel={() => --transitions}
/>

<style>
  img {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--square);
    height: var(--square);
    pointer-events: none;
    transition: var(--move) var(--ease);
    transition-property: translate, scale, rotate;
  }
  .follows {
    transition-delay: var(--move);
  }
  /* The jail draws it once it has arrived. */
  .jailed {
    opacity: 0;
    transition:
      translate var(--flight) cubic-bezier(0.65, 0, 0.35, 1),
      scale var(--flight) cubic-bezier(0.65, 0, 0.35, 1),
      opacity var(--flight) step-end;
  }

  .turned {
    rotate: 180deg;
  }
  .lifted {
    opacity: 0.35;
  }
</style>
