<script lang="ts">
  import type { TaskRow } from '$generated/views';
  import Pressable from '$kit/controls/Pressable.svelte';

  import TickBox from './TickBox.svelte';

  const { view }: { view: TaskRow } = $props();
</script>

<Pressable control={view.control} fill="var(--panel)" class="task-row">
  <span class="row">
    <TickBox state={view.state} />
    <span class="words">
      <span>{view.control.label}</span>
      <span class="caption">{view.control.detail}</span>
    </span>
  </span>
</Pressable>

<style>
  :global(.task-row) {
    width: 100%;
  }
  .row {
    display: flex;
    align-items: center;
    gap: calc(12 * var(--dp));
    padding: var(--gap) calc(12 * var(--dp));
  }
  .words {
    display: grid;
  }
</style>
