<!-- The buttons under the board. -->
<script lang="ts">
  import type { RunBar } from '$generated/views';
  import Buttons from '$kit/controls/Buttons.svelte';

  const { view, onused }: { view: RunBar; onused: () => void } = $props();
</script>

<div role="presentation" onclick={onused}><Buttons of={view.buttons} /></div>
