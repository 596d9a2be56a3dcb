<script lang="ts">
  import type { PracticeSummary } from '$generated/views';
  import PictureBlock from '$kit/blocks/PictureBlock.svelte';
  import ProgressBlock from '$kit/blocks/ProgressBlock.svelte';
  import Buttons from '$kit/controls/Buttons.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageFrame from '$kit/pages/PageFrame.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';

  import PuzzleFigures from './PuzzleFigures.svelte';

  const { view }: { view: PracticeSummary } = $props();
</script>

<Page name="practicePage">
  <PageFrame maximumWidth="var(--dialog-width)">
    <Scroller maximumWidth="var(--dialog-width)" bottomInset="0">
      <PictureBlock view={view.picture} />
      {#if view.warning}
        <p class="paragraph">{view.warning}</p>
      {/if}
    </Scroller>
    {#snippet footer()}
      <div class="footer">
        {#if view.search}
          <div data-key="mining"><ProgressBlock view={view.search} /></div>
        {/if}
        <PuzzleFigures figures={view.figures} />
        <Buttons of={view.buttons} />
      </div>
    {/snippet}
  </PageFrame>
</Page>

<style>
  p {
    color: var(--amber);
    text-align: center;
  }
  .footer {
    display: grid;
    gap: var(--margin);
  }
</style>
