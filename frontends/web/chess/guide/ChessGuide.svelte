<script lang="ts">
  import type { ChessGuide } from '$generated/views';
  import ChoiceBlock from '$kit/blocks/ChoiceBlock.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageFrame from '$kit/pages/PageFrame.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';
  import { shape } from '$kit/shape.svelte';

  import GuideCard from './GuideCard.svelte';

  const { view }: { view: ChessGuide } = $props();
  const maximumWidth = $derived(`${shape.dp(shape.wide ? 840 : 560)}px`);
</script>

<Page name="guidePage">
  <PageFrame {maximumWidth}>
    <div class="topics" style:max-width={maximumWidth}><ChoiceBlock view={view.topics} /></div>
    {#key view.key}
      <Scroller {maximumWidth} readOut>
        {#each view.cards as card (card.key)}
          <GuideCard view={card} />
        {/each}
      </Scroller>
    {/key}
  </PageFrame>
</Page>

<style>
  .topics {
    align-self: center;
    width: calc(100% - 2 * var(--margin));
    margin-bottom: var(--gap);
  }
</style>
