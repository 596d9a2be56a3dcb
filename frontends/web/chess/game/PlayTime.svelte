<script lang="ts">
  import type { TimeReading } from '$generated/views';

  const { view }: { view: TimeReading } = $props();
</script>

<div class="caption" role="img" aria-label={view.spoken} data-key={view.key}>{view.text}</div>

<style>
  div {
    flex: none;
    font-size: var(--lead-size);
    font-weight: 300;
    text-align: end;
  }
  :global(.compact) div {
    font-size: var(--body-size);
  }
</style>
