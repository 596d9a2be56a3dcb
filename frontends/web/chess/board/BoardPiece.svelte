<!-- A piece on its square, in its jail, or on the way. It is placed in squares, so resizing the board moves nothing. -->
<script lang="ts">
  import type { ChessPiece } from '$generated/views';
  import { art } from '$kit/art';

  import type { Jail } from './layout';

  interface Props {
    view: Pick<ChessPiece, 'art' | 'column' | 'row'> & Partial<ChessPiece>;
    metal: boolean;
    /** Given while it is captured. */
    jail?: Jail;
  }

  const { view, metal, jail }: Props = $props();
  const jailPlaces = 15;

  const { x, y, scale } = $derived.by(() => {
    if (jail) {
      const size = Math.min(1, jail.height * 0.92);
      const step = Math.min(size * 0.75, (jail.width - size) / (jailPlaces - 1));
      return {
        x: jail.x + (view.jailPlace ?? 0) * step + (size - 1) / 2,
        y: jail.y + (jail.height - 1) / 2,
        scale: size,
      };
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
  class={{ lifted, jailed: jail, black: !view.white, follows: view.follows, turned: view.turned }}
  src={art(view.art)}
  alt=""
  draggable="false"
  data-piece={view.art}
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
  .jailed {
    transition-duration: var(--flight);
    transition-timing-function: cubic-bezier(0.65, 0, 0.35, 1);
  }
  /* A rim of light, against the dark of the jail. */
  .jailed.black {
    filter: drop-shadow(0 0 1px var(--text));
  }
  .turned {
    rotate: 180deg;
  }
  .lifted {
    opacity: 0.35;
  }
</style>
