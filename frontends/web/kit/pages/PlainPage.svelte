<script lang="ts">
  import type { PlainPage } from '$generated/views';

  import Blocks from '../blocks/Blocks.svelte';
  import Buttons from '../controls/Buttons.svelte';
  import Drawn from '../Drawn.svelte';
  import { shape } from '../shape.svelte';
  import LongList from './LongList.svelte';
  import Page from './Page.svelte';
  import PageFrame from './PageFrame.svelte';
  import Scroller from './Scroller.svelte';

  const { view }: { view: PlainPage } = $props();
  const hasAside = $derived(shape.wide && view.aside !== null);
  const asideSize = $derived(
    8 * Math.floor(Math.min(shape.height - 2 * shape.length('section'), shape.width * 0.52) / 8),
  );
  const maximumWidth = $derived(hasAside ? `${shape.dp(480)}px` : 'var(--column-width)');
</script>

{#snippet footer()}
  <Buttons of={view.footer} />
{/snippet}

<Page>
  <div class="sides cover">
    {#if hasAside}
      <div class="aside" style:width="{asideSize}px" style:height="{asideSize}px">
        <Drawn view={view.aside} />
      </div>
    {/if}
    <PageFrame {maximumWidth} footer={view.footer.length > 0 ? footer : undefined}>
      {#if view.blocks.length > 0 || !view.list}
        <Scroller
          {maximumWidth}
          grows={!view.list}
          bottomInset={view.list ? 'var(--gap)' : undefined}
          readOut={view.readOut}
        >
          <Blocks of={view.blocks} />
        </Scroller>
      {/if}
      {#if view.list}
        <LongList view={view.list} {maximumWidth} />
      {/if}
    </PageFrame>
  </div>
</Page>

<style>
  .sides {
    display: flex;
    align-items: center;
  }
  .aside {
    position: relative;
    flex: none;
    margin-left: calc(2 * var(--section));
  }
</style>
