<script lang="ts">
  import type { LauncherView } from '$generated/views';
  import Blocks from '$kit/blocks/Blocks.svelte';
  import MenuLink from '$kit/controls/MenuLink.svelte';
  import Page from '$kit/pages/Page.svelte';
  import { getScreen } from '$kit/screen.svelte';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: LauncherView } = $props();
  const screen = getScreen();
</script>

<Page name="launcher">
  <div class="launcher cover">
    <div class="top">
      <h1 class="heading">{screen.layer.title}</h1>
      <p class="caption" data-key="status">{view.status}</p>
    </div>
    <div class="cards"><Blocks of={view.cards} /></div>
    <div class="links">
      {#each view.links as control (control.key)}
        <div class={{ urgent: control.primary }}>
          <MenuLink {control} size={shape.dp(shape.compact ? 18 : 22)} />
        </div>
      {/each}
    </div>
  </div>
</Page>

<style>
  .launcher {
    display: flex;
    flex-direction: column;
    gap: var(--margin);
    padding: var(--section) calc(20 * var(--dp));
  }
  .top {
    display: flex;
    align-items: last baseline;
    gap: var(--gap);
  }
  h1 {
    flex: none;
    margin-left: calc(-1 * var(--tight));
    font-size: var(--display-size);
  }
  p {
    flex: 1;
    text-align: end;
  }
  .cards {
    display: grid;
    flex: 1;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    gap: calc(12 * var(--dp));
  }
  .links {
    display: flex;
    gap: var(--gap);
    margin-inline: calc(-1 * var(--gap));
  }
  .links > div {
    display: grid;
  }
  .urgent {
    color: var(--accent);
  }
  :global(.wide) .launcher {
    padding-inline: calc(64 * var(--dp));
  }
  :global(.wide) .cards {
    grid-auto-flow: column;
    gap: calc(16 * var(--dp));
  }
  :global(.compact) .launcher {
    gap: var(--tight);
    padding: 0 calc(12 * var(--dp)) var(--tight);
  }
  :global(.compact) .cards {
    gap: calc(8 * var(--dp));
  }
  :global(.compact) .links {
    gap: 0;
  }
</style>
