<!-- Three large stars over what each needs. They spring in, one after another. -->
<script lang="ts">
  import type { StarRow } from '$generated/views';
  import Art from '$kit/Art.svelte';

  const { view }: { view: StarRow } = $props();
</script>

<p class="unseen">{view.spoken}</p>
<div class="stars" aria-hidden="true">
  {#each view.stars as name, star (star)}
    <div>
      <div class="star" style:--order={star + 1}><Art {name} size="var(--size)" /></div>
      <div class="caption">{view.captions[star]}</div>
    </div>
  {/each}
</div>

<style>
  .stars {
    --size: calc(56 * var(--dp));

    display: flex;
    justify-content: center;
    gap: var(--section);
    text-align: center;
  }

  :global(.compact) .stars {
    --size: calc(32 * var(--dp));
  }

  .star {
    display: grid;
    place-content: center;
    animation: spring calc(var(--order) * var(--page)) cubic-bezier(0.34, 1.56, 0.64, 1);
  }

  @keyframes spring {
    from {
      scale: 0;
    }
  }
</style>
