<script lang="ts">
  import type { ScoreRows } from '$generated/views';

  import ScoreRow from './ScoreRow.svelte';

  const { view }: { view: ScoreRows } = $props();
</script>

<ol>
  {#each view.rows as row (row.rank)}
    <ScoreRow view={row} />
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--hairline);
  }
</style>
