<!-- Views one after another, each drawn by its own type. The parent lays them out, as `.column` does. -->
<script lang="ts">
  import type { AnyView } from '$generated/views';

  import Drawn from '../Drawn.svelte';

  const { of }: { of: readonly AnyView[] } = $props();

  /** A block keeps its element, and so the keyboard, when others come and go before it. */
  const keyed = $derived.by(() => {
    const counts: Partial<Record<string, number>> = {};
    return of.map((view) => {
      const name = view.$type + ('key' in view ? String(view.key) : '');
      counts[name] = (counts[name] ?? 0) + 1;
      return { key: `${name} ${counts[name]}`, view };
    });
  });
</script>

{#each keyed as { key, view } (key)}
  <Drawn {view} />
{/each}
