<script lang="ts">
  import type { OpponentRow } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';
  import Fit from '$kit/Fit.svelte';

  const { view }: { view: OpponentRow } = $props();
</script>

<Choice control={{ ...view.control, spoken: view.control.label }}>
  <span class="row">
    <span>{view.control.label}</span>
    <span class="caption">{view.strength}</span>
    <span class="caption line"><Fit text={view.line} /></span>
  </span>
</Choice>

<style>
  .row {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    padding: var(--tight) var(--margin);
    text-align: start;
  }
  .line {
    grid-column: 1 / -1;
  }
</style>
