<!-- What a relaxed run has in place of the power meters. -->
<script lang="ts">
  import type { RelaxedBar } from '$generated/views';
  import Buttons from '$kit/controls/Buttons.svelte';

  const { view, onused }: { view: RelaxedBar; onused: () => void } = $props();
</script>

<div role="presentation" onclick={onused}>
  <Buttons of={[view.hint, view.addWord, view.endLevel].filter((control) => control !== null)} />
</div>
