<script lang="ts">
  import type { ToggleBlock } from '$generated/views';

  import { labelOf } from '../controls/label';
  import Pressable from '../controls/Pressable.svelte';

  const { view }: { view: ToggleBlock } = $props();
</script>

<div class="toggle">
  <Pressable control={view.control} role="checkbox" aria-checked={view.control.chosen}>
    <span class="line">
      <span>{labelOf(view.control)}</span>
      <span class="caption" aria-hidden="true">{view.state}</span>
      <span class={['track', { on: view.control.chosen }]}></span>
    </span>
  </Pressable>
</div>

<style>
  .toggle {
    display: grid;
    margin-inline: calc(-1 * var(--gap));
  }
  .line {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: var(--gap);
    padding-inline: var(--gap);
  }
  .track {
    position: relative;
    width: calc(48 * var(--dp));
    height: calc(18 * var(--dp));
    background: var(--line);
  }
  .track::after {
    content: '';
    position: absolute;
    inset: calc(-4 * var(--dp)) auto calc(-4 * var(--dp)) 0;
    width: calc(14 * var(--dp));
    background: var(--text);
    transition: translate var(--quick) var(--ease);
  }
  .on {
    background: var(--accent-fill);
  }
  .on::after {
    translate: calc(34 * var(--dp)) 0;
  }
</style>
