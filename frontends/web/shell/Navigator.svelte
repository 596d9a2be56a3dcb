<!-- Shows the application's stack: the pages, and the dialogs over them. -->
<script lang="ts">
  import type { WindowView } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { walk } from '$kit/focus';

  import Place from './Place.svelte';

  const { stack }: { stack: WindowView } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.isComposing) {
      return;
    }
    if (event.key === 'Escape') {
      app.send({ $type: 'Back' });
    } else if (walk(event)) {
      event.preventDefault();
    }
  }
</script>

<svelte:window {onkeydown} />

{#each stack.pages as layer (layer.key)}
  <Place {layer} sweeps />
{/each}
{#each stack.dialogs as layer (layer.key)}
  <Place {layer} />
{/each}
