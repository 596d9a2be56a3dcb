<script lang="ts">
  import type { WordMongerMenuView } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Blocks from '$kit/blocks/Blocks.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';

  import TumblingWord from './TumblingWord.svelte';

  const { view }: { view: WordMongerMenuView } = $props();
</script>

<Page name="wordMongerMenu">
  <div class="menu cover">
    <div class="header"><PageHeader /></div>
    <div class="banner">
      <div class="picture cover">
        <div class="backdrop"><Art name="wordmonger/backdrop" /></div>
        <TumblingWord width="min(82cqw, 260cqh)" />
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
    display: grid;
    place-content: center;
    overflow: clip;
    background: var(--rose-fill);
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
  .backdrop {
    position: absolute;
    inset: calc(50cqh - 50cqmax) calc(50cqw - 50cqmax);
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
