<script lang="ts">
  import type { WordMongerCard } from '$generated/views';
  import GameCard from '$kit/controls/GameCard.svelte';

  import TumblingWord from './TumblingWord.svelte';

  const { view }: { view: WordMongerCard } = $props();
</script>

<GameCard control={view.control} fill="var(--rose-fill)">
  <span><TumblingWord width="var(--width)" /></span>
</GameCard>

<style>
  span {
    --width: min(100cqw - 2 * var(--inset), 135cqh);
    position: absolute;
    top: max(var(--inset), 29cqh - 0.14 * var(--width));
    left: var(--inset);
  }
</style>
