<script lang="ts">
  import type { ChoiceBlock } from '$generated/views';

  import Choice from '../controls/Choice.svelte';

  const { view }: { view: ChoiceBlock } = $props();
</script>

<div class="even" role="radiogroup" style:--columns={view.columns || view.options.length}>
  {#each view.options as control (control.key)}<Choice {control} />{/each}
</div>
