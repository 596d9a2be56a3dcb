<!-- The buttons under a board that takes moves. A letter or a digit puts the field for typed moves in their place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { MoveEntry as MoveEntryView } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { getScreen } from '$kit/screen.svelte';

  import MoveEntry from './MoveEntry.svelte';

  const { entry, children }: { entry: MoveEntryView | null; children: Snippet } = $props();
  const screen = getScreen();
  /** A move is being typed, and the field has yet to appear. */
  let ahead = false;

  $effect(() => {
    if (app.upToDate) {
      ahead = false;
    }
  });

  function onkeydowncapture(event: KeyboardEvent): void {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!screen.layer.top || modified || event.target instanceof HTMLInputElement) {
      return;
    }
    if (/^[a-z0-9]$/i.test(event.key) || (ahead && event.key.length === 1)) {
      ahead = true;
      app.edit('typeMove', event.key);
    } else if (ahead && event.key === 'Enter') {
      ahead = false;
      app.press('moveField');
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:document {onkeydowncapture} />

{#if entry}
  <MoveEntry view={entry} />
{:else}
  {@render children()}
{/if}
