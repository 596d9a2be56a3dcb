<script lang="ts">
  import type { ChessCard } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import GameCard from '$kit/controls/GameCard.svelte';

  import Castle from './Castle.svelte';

  const { view }: { view: ChessCard } = $props();
</script>

<GameCard control={view.control} fill="var(--night)" statusColor="var(--amber)">
  <Castle height="min(92cqh, 72cqw)" />
  <span><Art name="chess/wood-white-knight" size="min(45cqh, 36cqw)" /></span>
</GameCard>

<style>
  span {
    position: absolute;
    top: 9%;
    left: calc(0.3 * var(--inset));
  }
</style>
