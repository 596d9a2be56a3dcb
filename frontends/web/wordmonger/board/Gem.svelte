<!-- The mark on a cell that multiplies its letter. It is 1em square. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';

  const { multiplier }: { multiplier: number } = $props();
</script>

<span class="gem"><Art name="wordmonger/gem-{multiplier}" /><span class="cover">{multiplier}</span></span>

<style>
  .gem {
    position: relative;
    display: block;
    width: 1em;
    height: 1em;
  }
  .cover {
    color: var(--ink);
    font-size: 0.52em;
    font-weight: 700;
    line-height: 1.92;
    text-align: center;
  }
</style>
