<script lang="ts">
  import type { ProgressBlock } from '$generated/views';

  import Meter from '../Meter.svelte';

  const { view }: { view: ProgressBlock } = $props();
</script>

<div role="progressbar" aria-label={view.text} aria-valuenow={Math.round(100 * view.done)}>
  <div class="caption elided">{view.text}</div>
  <Meter value={view.done} />
</div>

<style>
  .caption {
    margin-bottom: var(--hairline);
  }
</style>
