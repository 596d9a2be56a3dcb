<!-- The frame of most pages: a header over a centred column, whose children use the whole width to scroll in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import PageHeader from './PageHeader.svelte';

  interface Props {
    maximumWidth?: string;
    /** At the far end of the header. */
    beside?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  const { maximumWidth = 'var(--column-width)', beside, footer, children }: Props = $props();
</script>

<div class="frame">
  <div class="header" style:max-width={maximumWidth}><PageHeader>{@render beside?.()}</PageHeader></div>
  {@render children()}
  {#if footer}
    <div class="footer" style:max-width={maximumWidth}>{@render footer()}</div>
  {/if}
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    padding-top: var(--margin);
  }
  .header,
  .footer {
    align-self: center;
    width: calc(100% - 2 * var(--margin));
    margin-bottom: var(--margin);
  }
  .footer {
    margin-top: var(--gap);
  }
  :global(.wide) .frame {
    padding-top: var(--section);
  }
  :global(.wide) .footer {
    margin-bottom: var(--section);
  }
  :global(.compact) .frame {
    padding-top: var(--tight);
  }
  :global(.compact) .header {
    margin-bottom: var(--tight);
  }
</style>
