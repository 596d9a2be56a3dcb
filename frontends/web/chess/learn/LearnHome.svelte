<!-- Learn's first page: one column, or two in a wide window. -->
<script lang="ts">
  import type { LearnHome } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Buttons from '$kit/controls/Buttons.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';
  import { shape } from '$kit/shape.svelte';

  import PlanCard from './PlanCard.svelte';
  import PuzzleCard from './PuzzleCard.svelte';
  import TrackRow from './TrackRow.svelte';

  const { view }: { view: LearnHome } = $props();
  const twoColumns = $derived(shape.wide && !shape.compact);
  const width = $derived(twoColumns ? `${shape.dp(960)}px` : 'var(--column-width)');
</script>

<Page name="learnHome">
  <div class="frame cover">
    <div class="header" style:max-width={width}>
      <PageHeader>
        {#if view.streak}
          <span class="streak" role="img" aria-label={view.streakSpoken}>
            <Art name="chess/flame" size="var(--icon)" />{view.streak}
          </span>
        {/if}
      </PageHeader>
    </div>
    <Scroller maximumWidth={width}>
      <div class="even" style:--columns={twoColumns ? 2 : 1}>
        <div class="column">
          <PlanCard view={view.plan} />
          <PuzzleCard view={view.puzzles} />
        </div>
        <div class="column">
          {#each view.tracks as track (track.control.key)}
            <TrackRow view={track} />
          {/each}
          <Buttons of={view.buttons} />
        </div>
      </div>
    </Scroller>
  </div>
</Page>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    gap: var(--tight);
    padding-top: var(--gap);
  }
  :global(.wide:not(.compact)) .frame {
    gap: var(--margin);
    padding-top: var(--section);
  }
  .header {
    width: calc(100% - 2 * var(--margin));
    margin-inline: auto;
  }
  .streak {
    display: flex;
    align-items: center;
    gap: var(--tight);
    color: var(--accent);
    font-weight: 600;
  }
</style>
