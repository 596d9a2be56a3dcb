<!-- The cells of the board. Tiles come and go, so it is these that hold the cursor and that a screen reader meets. -->
<script lang="ts">
  import type { LetterBoard } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { boardInput } from '$kit/board_input';
  import { takeFocus } from '$kit/focus';

  const { view, playable }: { view: LetterBoard; playable: boolean } = $props();
  const id = $props.id();
  const size = $derived(view.size);
  const names = $derived(view.cellNames);
  const input = $derived(boardInput({ key: () => view.key, cells: size }));
  /** A click that comes sooner after a pointer has lifted is that pointer's. */
  const clickMilliseconds = 100;
  let liftedAt = -Infinity;
  /** A touched cell is tinted at once, until the board's next view answers for it. */
  let touch = $state.raw<{ cell: number; before: LetterBoard }>();
  const pressed = $derived(playable && touch?.before === view ? touch.cell : undefined);

  function cellAt(event: MouseEvent & { currentTarget: Element }): number {
    return [...event.currentTarget.children].indexOf(event.target as Element);
  }

  function lift(event: PointerEvent): void {
    liftedAt = event.timeStamp;
    touch = undefined;
  }

  function askForReport(event: KeyboardEvent): void {
    const report = view.reportLetters.indexOf(event.key.toUpperCase());
    if (report >= 0 && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      app.choose(view.reportKey, report);
    }
  }

  /** A screen reader may press a cell with no pointer. */
  function activate(event: MouseEvent & { currentTarget: Element }): void {
    const cell = cellAt(event);
    if (playable && cell >= 0 && event.timeStamp - liftedAt > clickMilliseconds) {
      app.choose(view.key, cell);
    }
  }
</script>

<!-- The role 'application' has a screen reader pass on the arrows and the letters. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['sockets cover own-ring', { playable }]}
  role={playable ? 'application' : 'group'}
  aria-label={view.spoken}
  aria-activedescendant={playable ? `${id}-${view.cursor}` : undefined}
  tabindex={playable ? 0 : undefined}
  data-key="board"
  style:--size={size}
  onkeydown={askForReport}
  onpointerdown={(event) => (touch = { cell: cellAt(event), before: view })}
  onpointerup={lift}
  onpointercancel={lift}
  onclick={activate}
  {@attach playable && input}
  {@attach playable && takeFocus}
>
  {#each names as name, cell (cell)}
    <div
      id="{id}-{cell}"
      class={cell === pressed ? 'pressed' : undefined}
      role={playable ? 'button' : 'img'}
      aria-label={name}
      data-key="cell{cell % size}{Math.floor(cell / size)}"
    ></div>
  {/each}
</div>

<style>
  /* Unseen and in front, so that finding what a pointer is over stops here. */
  .sockets {
    z-index: 5;
    display: grid;
    grid-template: repeat(var(--size), 1fr) / repeat(var(--size), 1fr);
    gap: var(--seam);
    padding: var(--half-seam);
    padding-right: calc(var(--seam) - var(--half-seam));
    padding-bottom: calc(var(--seam) - var(--half-seam));
    contain: strict;
    /* A layer of its own, so that a tint does not repaint the tiles. */
    will-change: transform;
  }
  .pressed {
    background: color-mix(in srgb, var(--rose-fill) 55%, var(--clear));
  }
  .playable {
    cursor: pointer;
  }
</style>
