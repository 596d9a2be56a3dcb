<script lang="ts">
  import type { ChessCard } from '$generated/views';
  import GameCard from '$kit/controls/GameCard.svelte';

  const { view }: { view: ChessCard } = $props();
</script>

<GameCard control={view.control} fill="var(--night)"><span></span></GameCard>
