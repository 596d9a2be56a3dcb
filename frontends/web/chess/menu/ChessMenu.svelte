<!-- Blocks in front of the castle at night. In a tall window the castle stays below them. -->
<script lang="ts">
  import type { ChessMenu } from '$generated/views';
  import Blocks from '$kit/blocks/Blocks.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';
  import { shape } from '$kit/shape.svelte';

  import Castle from './Castle.svelte';
  import NightSky from './NightSky.svelte';

  const { view }: { view: ChessMenu } = $props();
</script>

<Page name="chessMenu">
  <NightSky>
    <div class="scene cover">
      <div class="menu">
        <div class="header"><PageHeader /></div>
        <Scroller grows={false}><Blocks of={view.blocks} /></Scroller>
      </div>
      <div class="land">
        <Castle height={shape.wide ? 'min(88cqh, 138cqw)' : 'min(100cqh, 110cqw)'} />
      </div>
    </div>
  </NightSky>
</Page>

<style>
  .scene,
  .menu {
    display: flex;
    flex-direction: column;
  }
  .menu {
    gap: var(--margin);
    max-width: var(--column-width);
    min-height: 0;
    padding-top: var(--margin);
  }
  .header {
    margin-inline: var(--margin);
  }
  .land {
    position: relative;
    flex: 1;
    container-type: size;
  }
  :global(.wide) .scene {
    flex-direction: row;
  }
  :global(.wide) .menu {
    width: 50%;
  }
  :global(.wide:not(.compact)) .menu {
    margin-left: calc(48 * var(--dp));
    padding-top: var(--section);
  }
  :global(.compact) .menu {
    gap: var(--tight);
    padding-top: var(--tight);
  }
</style>
