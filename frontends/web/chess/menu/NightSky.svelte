<!-- Hills at night, with the top of the sky left dark for text. Its children can use its size in cqw and cqh. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import Art from '$kit/Art.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="sky cover">
  <div class="hills"><Art name="chess/hills" /></div>
  {@render children()}
</div>

<style>
  .sky {
    container-type: size;
    overflow: clip;
    background: linear-gradient(var(--ground), var(--night) 45%, var(--horizon));
  }
  .hills {
    position: absolute;
    bottom: -1px;
    width: max(100cqw, 150cqh);
    aspect-ratio: 6;
  }
</style>
