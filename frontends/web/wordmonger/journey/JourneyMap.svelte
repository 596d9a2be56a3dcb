<script lang="ts">
  import type { JourneyMapView } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Buttons from '$kit/controls/Buttons.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageFrame from '$kit/pages/PageFrame.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';
  import { shape } from '$kit/shape.svelte';

  import MapStretch from './MapStretch.svelte';

  const { view }: { view: JourneyMapView } = $props();
  const currentShare = $derived(view.currentDepth / view.stretches.length);

  /** Runs again when another board becomes the current one, or the window changes. */
  function showCurrent(road: HTMLElement): void {
    const scroller = road.closest('.scroller');
    if (scroller && shape.width > 0) {
      scroller.scrollTop = currentShare * road.offsetHeight - 0.6 * scroller.clientHeight;
    }
  }
</script>

{#snippet beside()}
  <div class="total" role="img" aria-label={view.spokenStars}>
    <Art name="wordmonger/star-on" size="var(--icon)" />{view.stars}
  </div>
{/snippet}

{#snippet footer()}
  <Buttons of={[view.play]} />
{/snippet}

<Page name="journeyMap">
  <PageFrame {beside} {footer}>
    <Scroller inset="0" bottomInset="0" maximumWidth="none">
      <div {@attach showCurrent}>
        {#each view.stretches as stretch (stretch.key)}
          <MapStretch view={stretch} />
        {/each}
      </div>
    </Scroller>
  </PageFrame>
</Page>

<style>
  .total {
    display: flex;
    align-items: center;
    gap: var(--gap);
    font-size: var(--lead-size);
  }
</style>
