<!-- Names what the last move did, if that was check, mate or castling. -->
<script lang="ts">
  import { BannerKind, type ChessBanner } from '$generated/views';

  const { view }: { view: ChessBanner } = $props();
</script>

{#key view.text}
  {#if view.text}
    <p class={{ calm: view.kind === BannerKind.Castled || view.kind === BannerKind.Past }} data-key="banner">
      {view.text}
    </p>
  {/if}
{/key}

<style>
  p {
    flex: none;
    padding-inline: var(--gap);
    font-size: calc(15 * var(--dp));
    background: var(--rose-fill);
    font-weight: 700;
    line-height: calc(26 * var(--dp));
    animation: arrive var(--page) var(--ease);
  }
  :global(.compact) p {
    padding-inline: calc(5 * var(--dp));
    font-size: calc(12 * var(--dp));
    line-height: calc(20 * var(--dp));
  }
  .calm {
    background: var(--amber);
    color: var(--ink);
  }
  @keyframes arrive {
    from {
      scale: 1.4;
    }
  }
</style>
