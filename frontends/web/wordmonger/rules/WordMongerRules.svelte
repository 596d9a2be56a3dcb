<script lang="ts">
  import type { WordMongerRulesView } from '$generated/views';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import Pager from '$kit/pages/Pager.svelte';
  import { getScreen } from '$kit/screen.svelte';

  import RuleSheet from './RuleSheet.svelte';

  const { view }: { view: WordMongerRulesView } = $props();
  const screen = getScreen();
</script>

<Page name="rulesPage">
  <div class="rules cover">
    <div class="header"><PageHeader /></div>
    <Pager turner={view.turner}>
      {#snippet sheet(index: number)}
        {#if view.sheets[index]}
          <RuleSheet view={view.sheets[index]} current={index === view.turner.page && screen.layer.top} />
        {/if}
      {/snippet}
    </Pager>
  </div>
</Page>

<style>
  .rules {
    --side: var(--margin);
    display: flex;
    flex-direction: column;
  }
  .header {
    padding: var(--margin) var(--side);
  }
  :global(.wide:not(.compact)) .rules {
    --side: calc(64 * var(--dp));
    padding-block: var(--gap);
  }
  :global(.compact) .header {
    padding-block: var(--tight);
  }
</style>
