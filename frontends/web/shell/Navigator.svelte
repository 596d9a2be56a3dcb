<!-- Shows the application's stack: the pages, and the dialogs over them. -->
<script lang="ts">
  import type { WindowView } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { walk } from '$kit/focus';

  import Place from './Place.svelte';
  import { softKeyboard } from './soft_keyboard.svelte';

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

<div
  class="cover"
  data-waiting={app.upToDate ? undefined : ''}
  style:top="{-softKeyboard.lift}px"
  style:bottom="{softKeyboard.lift}px"
>
  {#each stack.pages as layer (layer.key)}
    <Place {layer} sweeps />
  {/each}
</div>
<div class="dialogs cover" style:top="{softKeyboard.above}px" style:bottom="{softKeyboard.below}px">
  {#each stack.dialogs as layer (layer.key)}
    <Place {layer} />
  {/each}
</div>

<style>
  .dialogs {
    pointer-events: none;
  }
  .dialogs > :global(:not([inert])) {
    pointer-events: auto;
  }
</style>
