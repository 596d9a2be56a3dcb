<!--
  A torch as tall as its parent. Its flame flickers as it comes on screen, then settles, so that a screen at rest costs
  nothing.
-->
<script lang="ts">
  import Art from '$kit/Art.svelte';
  import { getScreen } from '$kit/screen.svelte';
  import { shape } from '$kit/shape.svelte';

  interface Props {
    /** Of a pair, so that the two do not move as one. */
    second?: boolean;
    /** Never settles. */
    restless?: boolean;
  }

  const { second = false, restless = false }: Props = $props();
  const screen = getScreen();
</script>

<span class="torch">
  <span class={['flame', { second, restless, flickers: screen.layer.top && !shape.still }]}>
    <Art name="chess/flame" />
  </span>
  <span class="holder"><Art name="chess/torch" /></span>
</span>

<style>
  .torch {
    position: relative;
    display: block;
    flex: none;
    height: 100%;
    aspect-ratio: 0.38;
  }
  .flame {
    position: absolute;
    inset: 0 0 46%;
    transform-origin: bottom;
  }
  .holder {
    position: absolute;
    inset: 46% 0 0;
  }
  .flickers {
    animation: flicker var(--glance) ease-in-out 2;
  }
  .second {
    animation-direction: reverse;
  }
  .restless {
    animation-iteration-count: infinite;
  }
  @keyframes flicker {
    12% {
      transform: rotate(6deg) scale(0.96);
    }
    26% {
      transform: rotate(1deg) scale(0.86);
    }
    38% {
      transform: rotate(-6deg) scale(0.98);
    }
    52% {
      transform: rotate(1deg) scale(0.88);
    }
    64% {
      transform: rotate(6deg) scale(0.94);
    }
    74% {
      transform: rotate(-2deg) scale(1.04);
    }
    88% {
      transform: rotate(-4deg) scale(0.9);
    }
  }
</style>
