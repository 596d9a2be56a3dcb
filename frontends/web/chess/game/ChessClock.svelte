<!-- One side's clock: lit on its turn, and in bold on red when time is low. -->
<script lang="ts">
  import type { ChessClock } from '$generated/views';

  const { view }: { view: ChessClock } = $props();
</script>

<div
  class={{ lit: view.lit, low: view.low }}
  role="img"
  aria-label={view.reading.spoken}
  data-key={view.reading.key}
>
  {view.reading.text}
</div>

<style>
  div {
    flex: none;
    min-width: calc(62 * var(--dp));
    padding-inline: var(--tight);
    background: var(--raised);
    font-size: calc(20 * var(--dp));
    line-height: calc(26 * var(--dp));
    text-align: center;
  }
  :global(.compact) div {
    min-width: calc(44 * var(--dp));
    font-size: calc(14 * var(--dp));
    line-height: calc(20 * var(--dp));
  }
  .lit {
    background: var(--text);
    color: var(--ink);
  }
  .low {
    font-weight: 700;
  }
  .lit.low {
    background: var(--rose-fill);
    color: var(--text);
  }
</style>
