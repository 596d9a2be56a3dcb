<script lang="ts">
  import type { WordMongerMenuView } from '$generated/views';
  import Blocks from '$kit/blocks/Blocks.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';

  import Scenery from '../game/Scenery.svelte';
  import TumblingWord from './TumblingWord.svelte';

  const { view }: { view: WordMongerMenuView } = $props();
</script>

<Page name="wordMongerMenu">
  <div class="menu cover">
    <div class="header"><PageHeader /></div>
    <div class="banner">
      <div class="picture cover">
        <Scenery name="scenes/farm" horizon="var(--skyline)" />
        <div class="word"><TumblingWord width="min(70cqw, 130cqh)" /></div>
      </div>
    </div>
    <Scroller inset="var(--side)" maximumWidth="none" grows={false}><Blocks of={view.blocks} /></Scroller>
  </div>
</Page>

<style>
  .menu {
    --side: var(--margin);
    display: flex;
    flex-direction: column;
  }
  .header {
    padding: var(--margin) var(--side);
  }
  .banner {
    position: relative;
    flex: 1 0 0;
    max-height: 100vw;
    container-type: size;
  }
  .picture {
    --skyline: 62cqh;

    overflow: clip;
    container-type: size;
  }
  :global(:root:not(.wide)) .picture {
    bottom: var(--margin);
  }
  @container (height < 56px) {
    .picture {
      display: none;
    }
  }
  .word {
    position: absolute;
    top: 77cqh;
    left: 50%;
    translate: -50% -50%;
  }

  :global(.wide) .picture {
    --skyline: 42cqh;
  }

  :global(.wide) .word {
    top: 62cqh;
  }

  :global(.wide) .menu {
    padding-right: 54%;
  }
  :global(.wide:not(.compact)) .menu {
    --side: calc(64 * var(--dp));
  }
  :global(.wide) .header {
    padding-block: var(--section) 0;
  }
  :global(.wide) .banner {
    position: absolute;
    inset: 0 0 0 46%;
  }
  :global(.wide) .menu > :global(.scroller) {
    margin-block: auto;
  }
  :global(:root.compact) .header {
    padding-block: var(--tight);
  }
</style>
