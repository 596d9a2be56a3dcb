<!-- A finished run's place in the score table, after its crown if it has one. -->
<script lang="ts">
  import type { ScorePlacing } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: ScorePlacing } = $props();
</script>

<div>
  {#if view.art}
    <Art name={view.art} size="{shape.dp(shape.compact ? 28 : 40)}px" />
  {/if}
  <p>{view.text}</p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--gap);
    color: var(--amber);
    font-weight: 600;
  }
</style>
