<!-- Pictures of stars, side by side. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';

  const { names, size }: { names: readonly string[]; size: string } = $props();
</script>

<span>
  {#each names as name, star (star)}
    <Art {name} {size} />
  {/each}
</span>

<style>
  span {
    display: flex;
  }
</style>
