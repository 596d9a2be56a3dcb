<!-- A picture from assets/art. Without a `size` it fills its parent. -->
<script lang="ts">
  import { art } from './art';

  const { name, size = '100%' }: { name: string; size?: string } = $props();
</script>

<img src={art(name)} alt="" draggable="false" style:width={size} style:height={size} />

<style>
  img {
    display: block;
    flex: none;
    object-fit: contain;
    pointer-events: none;
  }
</style>
