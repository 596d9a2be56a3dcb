<!-- A move of the explorer, over a bar for how many would play it. -->
<script lang="ts">
  import type { ExplorerRow } from '$generated/views';
  import Pressable from '$kit/controls/Pressable.svelte';
  import Meter from '$kit/Meter.svelte';

  const { view }: { view: ExplorerRow } = $props();
</script>

<div class="explored">
  <Pressable control={view.control} fill="var(--panel)">
    <span class="row">
      <span class="move">{view.control.label}</span>
      <span class="caption">
        <span>{view.name}</span>
        <span class="record">{view.record}</span>
      </span>
      <span class="share">{view.shareText}</span>
    </span>
  </Pressable>
  <div class="bar"><Meter value={view.share} /></div>
</div>

<style>
  .explored {
    position: relative;
    display: grid;
  }

  .explored > :global(button) {
    min-height: calc(var(--target) * 0.75);
  }

  .row {
    display: grid;
    grid-template-columns: minmax(3.2em, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap);
    padding: var(--hairline) var(--gap) var(--tight);
  }

  .move {
    font-weight: 600;
  }

  .record {
    display: block;
    color: var(--amber);
  }

  .share {
    font-size: var(--caption-size);
  }

  .bar {
    --raised: transparent;
    --tight: calc(3 * var(--dp));
    position: absolute;
    inset: auto 0 0;
    pointer-events: none;
  }
</style>
