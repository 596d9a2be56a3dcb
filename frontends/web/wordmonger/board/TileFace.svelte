<!-- A lettered tile, with nothing that moves. It is 1em square. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    letter: string;
    /** 0 shows none. */
    value?: number;
    look?: 'plain' | 'selected' | 'bomb' | 'locked';
    /** A picture behind the letter. */
    behind?: Snippet;
  }

  const { letter, value = 0, look = 'plain', behind }: Props = $props();
</script>

<span class={['face', look, { layered: behind }]}>
  {#if behind}<span class="cover">{@render behind()}</span>{/if}
  <span class="letter">{letter}</span>
  <span class="value">{value || ''}</span>
</span>

<style>
  /* Nothing in a plain face is positioned, which makes a board of them much cheaper to paint. */
  .face {
    display: block;
    width: 1em;
    height: 1em;
    background: var(--tile-face);
    box-shadow: inset 0 min(-2px, -0.06em) var(--tile-edge);
    color: var(--ink);
  }
  .selected {
    background: var(--rose-fill);
    box-shadow: inset 0 min(-2px, -0.06em) var(--selected-edge);
    color: var(--text);
  }
  .bomb {
    background: var(--raised);
    box-shadow: none;
    color: var(--text);
  }
  .locked {
    background: var(--frozen-face);
    box-shadow: inset 0 min(-2px, -0.06em) var(--frozen-edge);
    color: var(--frozen-ink);
  }
  .letter {
    display: block;
    height: 100%;
    font-size: 0.55em;
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
  }
  .value {
    display: block;
    margin: calc(-1em - 9%) 6% 0;
    font-size: max(8px, 0.2em);
    font-weight: 600;
    line-height: 1;
    text-align: right;
  }
  .layered,
  .layered > span:is(.letter, .value) {
    position: relative;
  }
  .plain > .value {
    color: var(--tile-faint-ink);
  }
</style>
