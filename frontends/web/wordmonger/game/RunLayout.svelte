<!-- The board with its readouts: stacked in a tall window, side by side in a wide one. It fills its parent. -->
<script lang="ts">
  import type { RunView } from '$generated/views';
  import { giveFocus } from '$kit/focus';
  import { measure } from '$kit/measure';
  import { shake } from '$kit/motion';
  import { shape } from '$kit/shape.svelte';

  import LetterBoard from '../board/LetterBoard.svelte';
  import type { Place } from '../board/places';
  import TileEffects from '../effects/TileEffects.svelte';
  import TutorialLesson from '../tutorial/TutorialLesson.svelte';
  import BonusCard from './BonusCard.svelte';
  import PowerMeters from './PowerMeters.svelte';
  import RecentWords from './RecentWords.svelte';
  import RelaxedBar from './RelaxedBar.svelte';
  import ScoreHeader from './ScoreHeader.svelte';
  import { unchangedKeeper } from './unchanged';
  import WordLine from './WordLine.svelte';

  const { view, playable }: { view: RunView; playable: boolean } = $props();
  const keepUnchanged = unchangedKeeper<RunView>();
  const run = $derived(keepUnchanged(view));
  const { header, bonus, line, recent, powers, relaxed, board, lesson } = $derived(run);
  const { size, timePasses } = $derived(board);
  const awaitsMove = $derived(playable && timePasses && (lesson?.hasGesture ?? true));

  /** The most that the width leaves for the board. */
  const room = $derived(
    shape.wide ? shape.width * 0.58 : shape.width - shape.length(shape.compact ? 'tight' : 'section'),
  );
  let slotHeight = $state(0);
  const pitch = $derived(Math.max(16, Math.floor((slotHeight || room) / size)));
  let layout: HTMLElement;
  let stage: HTMLElement;
  let scorePlace = $state.raw<Place>({ x: 0, y: 0 });

  function focusBoard(): void {
    giveFocus(stage.querySelector<HTMLElement>('[data-key="board"]'));
  }

  function findScore(): void {
    const corner = stage.getBoundingClientRect();
    const score = layout.querySelector('[data-key="score"]')?.getBoundingClientRect() ?? corner;
    scorePlace = {
      x: (score.left + score.height / 2 - corner.left) / pitch - 0.5,
      y: (score.top + score.height / 2 - corner.top) / pitch - 0.5,
    };
  }

  $effect(() => {
    if (slotHeight > 0 && shape.width * shape.height > 0) {
      findScore();
    }
  });
  $effect(() => {
    if (awaitsMove) {
      focusBoard();
    }
  });
</script>

<div class="layout cover" style:--room="{room}px" style:--board="{pitch * size}px" bind:this={layout}>
  <div class="panel">
    <div class="header"><ScoreHeader view={header} /></div>
    <div class="bonus"><BonusCard view={bonus} onused={playable ? focusBoard : undefined} /></div>
    {#if shape.wide}
      <RecentWords view={recent} />
    {/if}
    <div class="powers">
      {#if relaxed}
        <RelaxedBar view={relaxed} onused={focusBoard} />
      {:else}
        <PowerMeters view={powers} />
      {/if}
    </div>
  </div>
  <div class="line"><WordLine view={line} /></div>
  <div class="slot" {@attach measure((box) => (slotHeight = box.clientHeight))}></div>
  <div class="stage" bind:this={stage}>
    <LetterBoard view={board} {pitch} {playable} />
    {#if lesson}
      <TutorialLesson view={lesson} {size} {pitch} {timePasses} />
    {/if}
    <TileEffects
      {size}
      {pitch}
      {scorePlace}
      onblast={() => shake(stage, 0.3 * pitch, shape.motion('flight'))}
    />
  </div>
</div>

<style>
  /* What the parts leave over is shared between them. */
  .layout {
    --line-height: calc(56 * var(--dp));
    display: grid;
    grid-template:
      '.' 0.5fr 'header' max-content '.' minmax(var(--tight), 1fr) 'bonus' max-content '.' 1.5fr
      'line' var(--line-height) '.' 1fr 'board' minmax(0, var(--room))
      '.' minmax(calc(2 * var(--tight)), 2fr) 'powers' max-content '.' 3fr
      / min(100% - 2 * var(--margin), max(var(--board) - 6 * var(--dp), 296 * var(--dp)));
    justify-content: center;
    padding-block: var(--margin);
  }
  .panel {
    display: contents;
  }
  .header {
    grid-area: header;
  }
  .bonus {
    grid-area: bonus;
  }
  .powers {
    grid-area: powers;
  }
  .line {
    grid-area: line;
    contain: size layout;
  }
  .slot,
  .stage {
    grid-area: board;
    contain: size layout;
  }
  .stage {
    position: absolute;
    place-self: unsafe center;
    width: var(--board);
    height: var(--board);
  }
  :global(.wide) .layout {
    grid-template:
      '. panel' 1fr 'line panel' var(--line-height) '. panel' var(--tight)
      'board panel' minmax(0, var(--room)) '. panel' 1fr
      / var(--board) minmax(0, var(--panel-width));
    column-gap: calc(48 * var(--dp));
    padding: var(--section);
  }
  :global(.wide) .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: var(--margin);
    padding-block: var(--gap) var(--tight);
    contain: size;
  }
  :global(:root.compact) .layout {
    --line-height: calc(36 * var(--dp));
    column-gap: calc(2 * var(--margin));
    padding-block: var(--tight);
  }
  :global(.compact.wide) .panel {
    padding-top: 0;
  }
</style>
