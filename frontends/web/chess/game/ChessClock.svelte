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
    min-width: calc(84 * var(--dp));
    padding-inline: var(--gap);
    background: var(--raised);
    font-size: calc(22 * var(--dp));
    line-height: calc(36 * var(--dp));
    text-align: center;
  }
  :global(.compact) div {
    min-width: calc(52 * var(--dp));
    font-size: calc(15 * var(--dp));
    line-height: calc(24 * var(--dp));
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
