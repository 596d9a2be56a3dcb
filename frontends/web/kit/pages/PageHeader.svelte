<!-- The way back, the page's title, and any children at the far end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { app } from '$host/app.svelte';

  import IconButton from '../controls/IconButton.svelte';
  import Fit from '../Fit.svelte';
  import { getScreen } from '../screen.svelte';

  const { title, children }: { title?: string; children?: Snippet } = $props();
  const screen = getScreen();
</script>

<div class="header">
  <IconButton
    icon="icons/back"
    data-key="back"
    aria-label={app.window?.backLabel}
    onclick={() => app.press('back')}
  />
  <h1 class="heading"><Fit text={title ?? screen.layer.title} /></h1>
  {@render children?.()}
</div>

<style>
  .header {
    display: flex;
    flex: none;
    align-items: center;
    margin-left: calc(-1 * var(--margin));
  }
  .header > :global(*) {
    flex: none;
  }
  .header > h1 {
    flex: 1;
    padding-bottom: var(--tight);
  }
</style>
