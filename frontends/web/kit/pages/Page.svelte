<!-- The root of a page's drawing. A key that `onkeydown` takes must have its default prevented. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { getScreen } from '../screen.svelte';

  interface Props {
    /** For tests. */
    name?: string;
    /** Whether the children have no heading of their own, as a `PageHeader` is. */
    untitled?: boolean;
    onkeydown?: (event: KeyboardEvent) => void;
    children: Snippet;
  }

  const { name, untitled = false, onkeydown, children }: Props = $props();
  const screen = getScreen();
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section class="cover" aria-label={screen.layer.title} data-page={name} {onkeydown}>
  {#if untitled}
    <h1 class="unseen">{screen.layer.title}</h1>
  {/if}
  {@render children()}
</section>
