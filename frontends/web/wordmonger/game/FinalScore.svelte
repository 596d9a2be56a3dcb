<!-- A finished run's score, beside the way to its recap. -->
<script lang="ts">
  import type { FinalScore } from '$generated/views';
  import Figure from '$kit/blocks/Figure.svelte';
  import Button from '$kit/controls/Button.svelte';
  import { toned } from '$kit/tone';

  const { view }: { view: FinalScore } = $props();
</script>

<div class="final" data-key="finalScore">
  <Figure
    name={view.score.name}
    value={view.score.value}
    color={toned(view.score.tone)}
    size="var(--figure-size)"
  />
  <Button control={view.recap} />
</div>

<style>
  .final {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--gap);
  }
  .final > :global(button) {
    padding-inline: var(--gap);
  }
</style>
