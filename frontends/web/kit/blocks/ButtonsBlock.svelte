<script lang="ts">
  import type { ButtonsBlock } from '$generated/views';

  import Buttons from '../controls/Buttons.svelte';

  const { view }: { view: ButtonsBlock } = $props();
</script>

<Buttons of={view.buttons} />
