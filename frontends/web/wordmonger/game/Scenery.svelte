<!-- A place's picture, cropped about its centre and never stretched. It fills its parent. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';

  /** `horizon` is a length: how far down the horizon lies. */
  const { name, horizon }: { name: string; horizon: string } = $props();
</script>

<div class="scenery cover" style:--horizon={horizon}>
  <div class="picture"><Art {name} /></div>
</div>

<style>
  .scenery {
    overflow: clip;
    container-type: size;
    pointer-events: none;
  }

  /* It is square, and has its horizon 38.5% of the way down. */
  .picture {
    --size: max(100cqw, min(230cqw, 896 * var(--dp)), var(--horizon) / 0.385);

    position: absolute;
    top: calc(var(--horizon) - 0.385 * var(--size));
    left: calc(50cqw - var(--size) / 2);
    width: var(--size);
    height: var(--size);
  }
</style>
