<!-- One game of a file: who played and how it ended, or where and why it cannot be read. -->
<script lang="ts">
  import type { PgnGameRow } from '$generated/views';
  import Pressable from '$kit/controls/Pressable.svelte';

  const { view }: { view: PgnGameRow } = $props();
</script>

<Pressable control={view.control} fill="var(--panel)">
  <span class="row">
    <span class="caption">{view.number}</span>
    <span class="lines">
      <span class="elided">{view.control.label}</span>
      <span class={['caption', view.faulty ? 'fault' : 'elided']}>{view.control.detail}</span>
    </span>
    <span class="result">{view.result}</span>
  </span>
</Pressable>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(var(--margin), max-content) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap);
    padding: calc(10 * var(--dp));
  }
  :global(.compact) .row {
    padding: var(--gap);
  }
  .lines {
    display: grid;
  }
  .fault {
    color: var(--rose);
    overflow-wrap: anywhere;
  }
  .result {
    color: var(--accent);
    font-weight: 600;
  }
</style>
