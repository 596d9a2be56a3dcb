<!-- The board with its readouts: stacked in a tall window, side by side in a wide one. It fills its parent. -->
<script lang="ts">
  import type { RunView } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import { giveFocus } from '$kit/focus';
  import { measure } from '$kit/measure';
  import { shake } from '$kit/motion';
  import { shape } from '$kit/shape.svelte';

  import LetterBoard from '../board/LetterBoard.svelte';
  import type { Place } from '../board/places';
  import TileEffects from '../effects/TileEffects.svelte';
  import GoalCard from '../journey/GoalCard.svelte';
  import TutorialLesson from '../tutorial/TutorialLesson.svelte';
  import BonusCard from './BonusCard.svelte';
  import Cheer from './Cheer.svelte';
  import PowerMeters from './PowerMeters.svelte';
  import RecentWords from './RecentWords.svelte';
  import RunBar from './RunBar.svelte';
  import Scenery from './Scenery.svelte';
  import ScoreHeader from './ScoreHeader.svelte';
  import { unchangedKeeper } from './unchanged';
  import WordLine from './WordLine.svelte';

  const { view, playable }: { view: RunView; playable: boolean } = $props();
  const keepUnchanged = unchangedKeeper<RunView>();
  const run = $derived(keepUnchanged(view));
  const { scene, header, bonus, goal, line, recent, powers, bar, cheer, board, lesson } = $derived(run);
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
  let boardTop = $state(0);
  let scorePlace = $state.raw<Place>({ x: 0, y: 0 });

  function focusBoard(): void {
    giveFocus(stage.querySelector<HTMLElement>('[data-key="board"]'));
  }

  function findScore(): void {
    const corner = stage.getBoundingClientRect();
    boardTop = corner.top - layout.getBoundingClientRect().top;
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
  <div class="scene cover">
    <Scenery name={scene} horizon={shape.wide ? '30cqh' : `calc(${boardTop}px - var(--rim))`} />
  </div>
  <div class="panel">
    <div class="header"><ScoreHeader view={header} /></div>
    <div class="bonus">
      {#if goal}
        <GoalCard view={goal} />
      {:else}
        <BonusCard view={bonus} onused={playable ? focusBoard : undefined} />
      {/if}
    </div>
    {#if shape.wide}
      <RecentWords view={recent} />
    {/if}
    <div class="powers">
      <div class={{ covered: bar }}><PowerMeters view={powers} /></div>
      {#if bar}
        <RunBar view={bar} onused={focusBoard} />
      {/if}
    </div>
  </div>
  <div class={['line', { backed: line.headline || line.detail }]}><WordLine view={line} /></div>
  {#if cheer}
    <div class="cheer"><Cheer view={cheer} /></div>
  {/if}
  <div class="slot" {@attach measure((box) => (slotHeight = box.clientHeight))}></div>
  <div class="stage" bind:this={stage}>
    {#if !shape.compact}
      <div class="frame"><Art name="wordmonger/frame" /></div>
    {/if}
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
  /* Most of what the parts leave over shows the skyline. */
  .layout {
    --line-height: calc(56 * var(--dp));
    /* The room for the board's frame. */
    --rim: calc(14 * var(--dp));

    display: grid;
    grid-template:
      'header' max-content 'sky' var(--sky, 20fr) 'line' var(--line-height) '.' var(--rim)
      'board' minmax(0, var(--room)) '.' var(--rim) 'bonus' max-content '.' var(--gap)
      'powers' max-content '.' 1fr
      / min(100% - 2 * var(--margin), max(var(--board) - 6 * var(--dp), 296 * var(--dp)));
    isolation: isolate;
    justify-content: center;
    padding-block: var(--margin);
  }
  .panel {
    display: contents;
  }
  .header {
    position: relative;
    grid-area: header;
  }
  .bonus {
    grid-area: bonus;
  }
  /* A layer of its own, so that nothing that moves has it painted again. */
  .scene {
    z-index: -1;
    will-change: transform;
  }

  /* The buttons take the meters' place without moving anything. */
  .powers {
    display: grid;
    grid-area: powers;
    min-height: var(--target);
  }

  .powers > :global(*) {
    grid-area: 1 / 1;
  }

  :global(.compact) .powers {
    min-height: 0;
  }

  .covered {
    visibility: hidden;
  }

  /* Text is never bare on the skyline. */
  :global(:root:not(.compact)) .backed {
    margin-inline: calc(-1 * var(--gap));
    padding-inline: var(--gap);
    background: var(--backing);
  }

  :global(:root:not(.compact, .wide)) .header::before {
    position: absolute;
    z-index: -1;
    inset: calc(-1 * var(--margin)) calc(50% - 50vw) calc(-1 * var(--section));
    background: linear-gradient(
      color-mix(in srgb, var(--ground) 30%, transparent),
      var(--backing) 84%,
      transparent
    );
    content: '';
  }

  :global(.compact) .scene {
    opacity: 0.2;
  }

  .cheer {
    position: absolute;
    z-index: 1;
    grid-area: sky;
    place-self: unsafe end center;
    margin-bottom: var(--tight);
    pointer-events: none;
  }

  /* Its border is 9 around a board of 364. */
  .frame {
    position: absolute;
    inset: calc(var(--board) * -9 / 364);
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
      '. panel' 1fr 'line panel' var(--line-height) '. panel' var(--rim)
      'board panel' minmax(0, var(--room)) '. panel' 1fr
      / var(--board) minmax(0, var(--panel-width));
    column-gap: calc(48 * var(--dp));
    --rim: calc(20 * var(--dp));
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
  :global(.wide:not(.compact)) .panel {
    margin: calc(-1 * var(--section)) calc(-1 * var(--margin));
    padding: calc(var(--section) + var(--gap)) var(--margin);
    background: var(--backing);
  }

  :global(.wide) .cheer {
    grid-area: panel;
    place-self: center;
  }

  :global(:root.compact) .layout {
    --rim: var(--tight);
    --sky: 0;
    --line-height: calc(36 * var(--dp));
    column-gap: calc(2 * var(--margin));
    padding-block: var(--tight);
  }
  :global(.compact.wide) .panel {
    padding-top: 0;
  }
</style>
