<!-- What the coach advises. It lies over what comes before it: the opponent's row, whose clock is stopped. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  const { text, height }: { text: string; height: number } = $props();
</script>

<div class="anchor">
  <div class="bubble" style:min-height="{height}px">
    {#if !shape.compact}
      <Art name="opponents/owl" size="{height}px" />
    {/if}
    <p data-key="hintText">{text}</p>
  </div>
</div>

<style>
  .anchor {
    position: relative;
    z-index: 2;
  }
  .bubble {
    position: absolute;
    inset: auto var(--margin) 0;
    display: flex;
    align-items: center;
    color: var(--ink);
    background: var(--tile-face);
  }
  :global(.wide) .bubble {
    inset-inline: 0;
  }
  :global(.compact) .bubble {
    inset-inline: calc(32 * var(--dp)) var(--tight);
  }
  p {
    padding: var(--gap);
    font-size: calc(14 * var(--dp));
  }
  :global(.compact) p {
    padding-block: var(--tight);
    font-size: calc(11 * var(--dp));
  }
</style>
