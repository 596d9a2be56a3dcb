<script lang="ts">
  import type { TrophyCard } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Meter from '$kit/Meter.svelte';

  const { view }: { view: TrophyCard } = $props();
</script>

<div class="card" style:--edge={view.earned ? 'var(--amber)' : 'var(--line)'}>
  <Art name={view.art} size="var(--target)" />
  <div class="about">
    <p class="name">{view.name}</p>
    <p class="caption">{view.task}</p>
    <div class="progress">
      <Meter value={view.share} fill="var(--amber)" />
      <p class="caption">{view.status}</p>
    </div>
  </div>
</div>

<style>
  .card {
    flex-direction: row;
    align-items: center;
    gap: calc(12 * var(--dp));
  }

  .about {
    flex: 1;
  }

  .name {
    font-weight: 600;
  }

  .progress {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--gap);
  }
</style>
