<!-- Draws a view of any type: the struct Foo or FooView with Foo.svelte. -->
<script lang="ts">
  import type { AnyView } from '$generated/views';

  import { drawingOf } from './drawings';

  const { view }: { view: AnyView | null | undefined } = $props();
  const Drawing = $derived(view ? drawingOf(view) : undefined);
</script>

{#if Drawing && view}
  <Drawing {view} />
{/if}
