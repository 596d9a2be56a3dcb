<script lang="ts">
  import type { PagedPage } from '$generated/views';

  import Blocks from '../blocks/Blocks.svelte';
  import { shape } from '../shape.svelte';
  import Page from './Page.svelte';
  import PageFrame from './PageFrame.svelte';
  import Pager from './Pager.svelte';
  import Scroller from './Scroller.svelte';

  const { view }: { view: PagedPage } = $props();
  const maximumWidth = $derived(
    view.broad && shape.wide && !shape.compact ? `${shape.dp(960)}px` : undefined,
  );
</script>

<Page>
  <PageFrame {maximumWidth}>
    {#snippet beside()}
      <h2 class="section">{view.sheets[view.turner.page]?.name}</h2>
    {/snippet}
    <Pager turner={view.turner}>
      {#snippet sheet(index: number)}
        <Scroller {maximumWidth} bottomInset="0"><Blocks of={view.sheets[index]?.blocks ?? []} /></Scroller>
      {/snippet}
    </Pager>
  </PageFrame>
</Page>
