<!-- A lettered tile, with nothing that moves. It is 1em square, and its children lie behind the letter. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    letter: string;
    /** 0 shows none. */
    value?: number;
    look?: 'plain' | 'selected' | 'bomb' | 'locked';
    children?: Snippet;
  }

  const { letter, value = 0, look = 'plain', children }: Props = $props();
</script>

<span class={['face', look]}>
  {@render children?.()}
  <span class="letter">{letter}</span>
  <span class="value">{value || ''}</span>
</span>

<style>
  .face {
    position: relative;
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
    position: absolute;
    inset: 0;
    font-size: 0.55em;
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
  }
  .value {
    position: absolute;
    right: 6%;
    bottom: 9%;
    font-size: max(8px, 0.2em);
    font-weight: 600;
    line-height: 1;
  }
  .plain > .value {
    color: var(--tile-faint-ink);
  }
</style>
