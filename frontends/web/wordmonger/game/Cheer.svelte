<!-- A celebration that springs in. What it says is announced by other means. -->
<script lang="ts">
  import type { Cheer } from '$generated/views';

  const { view }: { view: Cheer } = $props();
</script>

{#key view.count}
  <div
    class={{ fine: view.size === 2, grand: view.size > 2 }}
    style:--size={view.size}
    aria-hidden="true"
    data-key="cheer"
  >
    {view.text}
  </div>
{/key}

<style>
  div {
    padding: var(--tight) var(--margin);
    background: var(--tile-face);
    color: var(--ink);
    font-size: calc((12 + 5 * var(--size)) * var(--dp));
    font-weight: 700;
    white-space: nowrap;
    animation: spring var(--page) cubic-bezier(0.34, 1.56, 0.64, 1);
  }

  .fine {
    background: var(--rose-fill);
    color: var(--text);
  }

  .grand {
    background: var(--amber);
  }

  :global(.compact) div {
    font-size: calc((10 + 3 * var(--size)) * var(--dp));
  }

  @keyframes spring {
    from {
      scale: 0.4;
    }
  }
</style>
