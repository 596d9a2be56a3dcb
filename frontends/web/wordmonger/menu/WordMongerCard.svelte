<script lang="ts">
  import type { WordMongerCard } from '$generated/views';
  import GameCard from '$kit/controls/GameCard.svelte';

  const { view }: { view: WordMongerCard } = $props();
</script>

<GameCard control={view.control} fill="var(--rose-fill)"><span></span></GameCard>
