<!-- A match being played. -->
<script lang="ts">
  import { BannerKind, type ChessGameView } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { art } from '$kit/art';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Page from '$kit/pages/Page.svelte';
  import PageHeader from '$kit/pages/PageHeader.svelte';
  import { shape } from '$kit/shape.svelte';

  import BoardPanel from '../board/BoardPanel.svelte';
  import { boardSize, type JailPlace } from '../board/layout';
  import MoveButtons from '../board/MoveButtons.svelte';
  import MoveList from '../board/MoveList.svelte';
  import MoveSteps from '../board/MoveSteps.svelte';
  import PlayBoard from '../board/PlayBoard.svelte';
  import { stepKeys } from '../board/step_keys';
  import ActionButton from './ActionButton.svelte';
  import ChessBanner from './ChessBanner.svelte';
  import HintBubble from './HintBubble.svelte';
  import OpeningName from './OpeningName.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import PlayTime from './PlayTime.svelte';

  const { view }: { view: ChessGameView } = $props();

  /** Whether there is height for a large portrait and large jails. */
  const roomy = $derived(!shape.compact && (shape.wide || shape.height - shape.width >= shape.dp(380)));
  /** The height that all but the board need, in a tall window. */
  const leastHeight = $derived(shape.dp(shape.compact ? 180 : roomy ? 380 : 312));
  const jailHeight = $derived(shape.dp(shape.compact ? 40 : roomy ? 72 : 54));
  const size = $derived(boardSize(leastHeight));
  const metal = $derived(view.board.metal);
  /** Changes whenever the jails may have moved. */
  const layout = $derived([shape.width, shape.height, metal].join());
  const raised = $derived(view.underResult && !shape.wide);
  /** The height that the result leaves in sight, in a tall window. */
  const clearHeight = $derived(shape.height - shape.dp(shape.compact ? 226 : 304));
  const clearScale = $derived(Math.min(1, clearHeight / size));

  let place: HTMLElement;
  let upperRow: HTMLElement;
  let lowerRow: HTMLElement;
  let measured = $state.raw<{ upper: JailPlace; lower: JailPlace; top: number }>();
  const jails = $derived(
    measured &&
      (view.lower.white
        ? { white: measured.upper, black: measured.lower }
        : { white: measured.lower, black: measured.upper }),
  );

  $effect(() => {
    if (layout) {
      const board = place.getBoundingClientRect();
      const jailOf = (row: HTMLElement): JailPlace => {
        const { right, bottom } = row.getBoundingClientRect();
        return {
          x: ((right - jailHeight - board.x) * 8) / size,
          y: ((bottom - 0.35 * jailHeight - board.y) * 8) / size,
        };
      };
      const top = board.y - (place.closest('section')?.getBoundingClientRect().y ?? 0);
      measured = { upper: jailOf(upperRow), lower: jailOf(lowerRow), top };
    }
  });
</script>

<Page name="gamePage" untitled={shape.compact} onkeydown={stepKeys}>
  <div class={['game cover', { raised }]} style:--jail="{jailHeight}px" style:--row="{jailHeight}px">
    {#if measured && !shape.wide && !shape.compact}
      {const height = $derived(shape.dp(roomy ? 176 : 104))}
      <img
        class="wall"
        src={art('chess/wall')}
        alt=""
        style:top="{measured.top - height}px"
        style:height="{height}px"
      />
    {/if}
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
        {/if}
        <div class="space"></div>
        <div
          class="row upper inset"
          bind:this={upperRow}
          style:--row="{jailHeight + (roomy ? shape.dp(28) : 0)}px"
        >
          {#if shape.compact}
            <IconButton
              icon="icons/back"
              data-key="back"
              aria-label={app.window?.backLabel}
              onclick={() => app.press('back')}
            />
          {/if}
          <PlayerRow player={view.upper} />
        </div>
        {#if view.hint}
          <HintBubble text={view.hint} height={jailHeight + (roomy ? shape.dp(24) : 0)} />
        {/if}
      {/snippet}
      {#snippet board()}
        <div bind:this={place}>
          <div
            class="lift"
            style:translate={raised && measured
              ? `0 ${(clearHeight - clearScale * size) / 2 - measured.top}px`
              : undefined}
            style:scale={raised ? clearScale : undefined}
          >
            <PlayBoard view={view.board} typing={view.entry !== null} {jails} />
          </div>
        </div>
      {/snippet}
      {#if shape.wide}
        <div class="list"><MoveList view={view.steps.moves} /></div>
      {/if}
      <div class="row inset" bind:this={lowerRow}>
        <!-- In a tall window the clock makes way for the news of a mate. -->
        <PlayerRow
          player={view.lower}
          crowded={view.banner.text !== ''}
          showsClock={shape.wide || view.banner.kind !== BannerKind.Mate}
        >
          <ChessBanner view={view.banner} />
          {#if shape.compact && !view.lower.clock && !view.banner.text}
            <PlayTime view={view.timePlayed} />
          {/if}
        </PlayerRow>
      </div>
      <div class="space"></div>
      {#if shape.compact && !shape.wide && shape.height - size - leastHeight >= shape.dp(16)}
        <div class="inset"><OpeningName view={view.opening} room={size} /></div>
      {/if}
      <div class="inset"><MoveSteps view={view.steps} /></div>
      <div class="actions inset">
        <MoveButtons entry={view.entry}>
          <div class="even" style:--columns={view.actions.length}>
            {#each view.actions as control (control.key)}
              <ActionButton {control} />
            {/each}
          </div>
        </MoveButtons>
      </div>
    </BoardPanel>
  </div>
</Page>

<style>
  .wall {
    position: absolute;
    width: 100%;
  }

  .inset {
    flex: none;
    margin-inline: var(--margin);
    transition: opacity var(--page) var(--ease);
  }

  :global(.compact) .inset {
    margin-inline: var(--tight);
  }

  :global(.wide) .inset {
    margin-inline: 0;
  }

  .raised .inset {
    opacity: 0;
  }

  .lift {
    transform-origin: top;
    transition: var(--page) var(--ease);
    transition-property: translate, scale;
  }

  .row {
    display: flex;
    height: var(--row);
  }

  .upper > :global(button) {
    margin-inline: calc(-8 * var(--dp)) calc(-4 * var(--dp));
  }

  /* Takes a share of the spare height of a tall window. */
  .space {
    flex: 1 1 var(--spacing);
  }

  :global(.wide) .space {
    flex-grow: 0;
  }

  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin-block: var(--spacing);
  }

  .actions {
    display: grid;
    height: var(--target);
    margin-top: var(--spacing);
  }

  .even {
    gap: var(--spacing);
  }
</style>
