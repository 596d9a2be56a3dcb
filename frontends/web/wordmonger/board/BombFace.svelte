<!-- A bomb behind a tile's letter. It pulses faster, and its edge burns down, as the fuse runs out. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  interface Props {
    seconds: number;
    share: number;
    warned: boolean;
    burning: boolean;
    glowing: boolean;
  }

  const { seconds, share, warned, burning, glowing }: Props = $props();
  /** Each second of the fuse brings its own beats, so a fuse that does not burn comes to rest. */
  const second = $derived(burning && !shape.still ? seconds : 0);
  const beats = $derived(Math.max(1, Math.round(3.4 - 2.7 * Math.sqrt(share))));

  function pulse(ball: HTMLElement): (() => void) | undefined {
    if (second === 0) {
      return undefined;
    }
    const beating = ball.animate(
      { scale: [1, 1, 1.09, 1, 1], easing: 'ease-in-out' },
      { duration: 1000 / beats, iterations: beats },
    );
    return () => beating.cancel();
  }
</script>

<span class={['cover', { glowing, warned }]}></span>
<span class="ball" {@attach pulse}><Art name="wordmonger/bomb" /></span>
<span class="fuse" style:scale="{share} 1"></span>
<span class="count" data-key="fuse">{seconds}</span>

<style>
  .glowing {
    background: color-mix(in srgb, var(--amber) 85%, var(--raised));
  }
  .glowing.warned {
    background: color-mix(in srgb, var(--rose) 85%, var(--raised));
  }
  /* The picture's ball is off centre; this puts it behind the letter. */
  .ball {
    position: absolute;
    top: -0.22em;
    left: 0;
    width: 1.16em;
    height: 1.16em;
    transform-origin: 43% 61%;
  }
  .fuse {
    position: absolute;
    inset: auto 0 0;
    height: max(2px, 0.06em);
    background: var(--text);
    transform-origin: left;
  }
  .count {
    position: absolute;
    right: -8%;
    bottom: -6%;
    z-index: 1;
    width: 1.6em;
    background: var(--text);
    color: var(--ink);
    font-size: max(10px, 0.24em);
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }
</style>
