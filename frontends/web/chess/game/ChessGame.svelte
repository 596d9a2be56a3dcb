<!-- A match being played. -->
<script lang="ts">
  import { BannerKind, type ChessGameView, type ChessPlayer } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Buttons from '$kit/controls/Buttons.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import { shape } from '$kit/shape.svelte';

  import BoardPanel from '../board/BoardPanel.svelte';
  import { boardSize, type Jail } from '../board/layout';
  import MoveButtons from '../board/MoveButtons.svelte';
  import MoveList from '../board/MoveList.svelte';
  import MoveStrip from '../board/MoveStrip.svelte';
  import PlayBoard from '../board/PlayBoard.svelte';
  import ChessBanner from './ChessBanner.svelte';
  import ChessClock from './ChessClock.svelte';
  import HintBubble from './HintBubble.svelte';
  import JailTray from './JailTray.svelte';
  import OpeningName from './OpeningName.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import PlayTime from './PlayTime.svelte';

  const { view }: { view: ChessGameView } = $props();

  /** The height that all but the board and the move strip need, in a tall window. */
  const leastHeight = $derived(shape.dp(shape.compact ? 176 : 324));
  const size = $derived(boardSize(leastHeight));
  const hasStrip = $derived(
    !shape.wide && shape.height - size - leastHeight >= shape.dp(shape.compact ? 14 : 22),
  );
  const metal = $derived(view.board.metal);
  /** Changes whenever the trays may have moved. */
  const layout = $derived([shape.width, shape.height, metal].join());

  let place: HTMLElement;
  let upperTray: { jailFor: (board: DOMRect) => Jail };
  let lowerTray: typeof upperTray;
  let trays = $state.raw<{ upper: Jail; lower: Jail }>();
  const jails = $derived(
    trays &&
      (view.lower.white
        ? { white: trays.upper, black: trays.lower }
        : { white: trays.lower, black: trays.upper }),
  );

  $effect(() => {
    if (layout) {
      const bounds = place.getBoundingClientRect();
      trays = { upper: upperTray.jailFor(bounds), lower: lowerTray.jailFor(bounds) };
    }
  });
</script>

{#snippet clock(player: ChessPlayer)}
  <!-- In a small window it makes way for the news of a mate. -->
  {#if player.clock && !(shape.compact && view.banner.kind === BannerKind.Mate)}
    <ChessClock view={player.clock} />
  {/if}
{/snippet}

<Page name="gamePage" untitled={shape.compact}>
  <BoardPanel {size} {metal} flush>
    {#snippet above()}
      {#if !shape.compact}
        <div class="inset">
          <PageHeader>
            <div>
              <PlayTime view={view.timePlayed} />
              <OpeningName view={view.opening} room={shape.dp(shape.wide ? 240 : 200)} />
            </div>
          </PageHeader>
        </div>
        <div class="space double"></div>
      {/if}
      <div class="row upper inset">
        {#if shape.compact}
          <IconButton
            icon="icons/back"
            data-key="back"
            aria-label={app.window?.backLabel}
            onclick={() => app.press('back')}
          />
        {/if}
        <PlayerRow player={view.upper}>{@render clock(view.upper)}</PlayerRow>
      </div>
      <div class="space"></div>
      <JailTray bind:this={upperTray} player={view.upper} {metal} />
      {#if view.hint}
        <HintBubble text={view.hint} />
      {/if}
    {/snippet}
    {#snippet board()}
      <div bind:this={place}><PlayBoard view={view.board} typing={view.entry !== null} {jails} /></div>
    {/snippet}
    {#if shape.wide}
      <div class="list"><MoveList view={view.moves} /></div>
    {/if}
    <JailTray bind:this={lowerTray} player={view.lower} {metal} />
    <div class="space"></div>
    <div class="row inset">
      <PlayerRow player={view.lower} showsLevel={view.banner.text === ''}>
        <ChessBanner view={view.banner} />
        {#if shape.compact && !view.lower.clock}
          <PlayTime view={view.timePlayed} />
        {/if}
        {@render clock(view.lower)}
      </PlayerRow>
    </div>
    {#if hasStrip}
      <div class="space"></div>
      <div class="row strip inset">
        <div><MoveStrip view={view.moves} /></div>
        {#if shape.compact}
          <OpeningName view={view.opening} room={Math.round(size * 0.45)} />
        {/if}
      </div>
    {/if}
    <div class="space"></div>
    <div class="actions inset">
      <MoveButtons entry={view.entry}><Buttons of={view.actions} /></MoveButtons>
    </div>
  </BoardPanel>
</Page>

<style>
  .inset {
    flex: none;
    margin-inline: var(--margin);
  }
  :global(.compact) .upper {
    margin-left: 0;
  }
  :global(.compact) .actions {
    height: var(--target);
    margin-inline: var(--tight);
  }
  :global(.wide) .inset {
    margin-inline: 0;
  }
  .row {
    display: flex;
    align-items: center;
  }
  .strip {
    gap: var(--gap);
  }
  .strip > div {
    flex: 1;
  }
  /* Takes a share of the spare height of a tall window. */
  .space {
    flex: 1 1 var(--tight);
  }
  .double {
    flex-basis: var(--gap);
  }
  :global(.wide) .space {
    flex: 0 1 calc(12 * var(--dp));
  }
  :global(.compact) .space {
    flex-basis: var(--spacing);
  }
  :global(.wide.compact) .space {
    flex-basis: var(--gap);
  }
  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin-block: var(--spacing);
  }
  .actions {
    display: grid;
    height: calc(52 * var(--dp));
  }
  .actions > :global(.even) {
    gap: var(--spacing);
  }
</style>
