<!-- A board that takes moves by pointer, keys and screen reader, and shows when one is refused. -->
<script lang="ts">
  import { tokens } from '$generated/tokens';
  import type { ChessBoard } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { boardInput } from '$kit/board_input';
  import { giveFocus } from '$kit/focus';
  import { shake } from '$kit/motion';
  import { getScreen, onAnimation } from '$kit/screen.svelte';
  import { shape } from '$kit/shape.svelte';

  import DraggedPiece from './DraggedPiece.svelte';
  import type { Jails } from './layout';
  import SizedBoard from './SizedBoard.svelte';

  interface Props {
    view: ChessBoard;
    /** Whether the field for typed moves is open. The board takes the keyboard back when that closes. */
    typing: boolean;
    /** Whether it has the keyboard when its page appears. */
    takesKeyboard?: boolean;
    jails?: Jails;
  }

  const { view, typing, takesKeyboard = true, jails }: Props = $props();
  const screen = getScreen();
  const wantsKeyboard = $derived(takesKeyboard && screen.layer.top && !typing);
  const cursor = $derived(view.cursor);
  let board: HTMLElement;
  /** Where the pointer last was. A dropped piece stays there until the view has it on its square. */
  let pointer = $state.raw({ x: 0, y: 0 });
  let hadKeyboard = false;
  let justLifted = false;

  const input = boardInput({
    key: () => view.key,
    cells: 8,
    onPointer: (place) => (pointer = place ?? pointer),
  });

  export function focus(): void {
    giveFocus(board.querySelector<HTMLElement>('[data-focused]'));
  }

  $effect(() => {
    if (wantsKeyboard) {
      queueMicrotask(focus);
    }
  });
  // A square loses the focus as the cursor leaves it, so the question is asked beforehand.
  $effect.pre(() => {
    hadKeyboard = cursor >= 0 && document.activeElement?.closest('[data-square]') != null;
  });
  $effect(() => {
    if (cursor >= 0 && hadKeyboard) {
      focus();
    }
  });

  /** With reduced motion the king's square changes colour once instead of pulsing. */
  function flashKing(): void {
    const danger = board.querySelector('[data-key="danger"]');
    const opacity = danger?.matches('.checked') ? 0 : 1;
    if (shape.still) {
      danger?.animate({ opacity: [opacity, opacity] }, tokens.pauses.glance / 2);
    } else {
      danger?.animate([{ opacity, offset: 0.5 }], { duration: 2 * tokens.motions.quick, iterations: 3 });
    }
  }

  onAnimation((effect) => {
    if (effect.$type === 'MoveRefused') {
      shake(board, shape.length('tight'));
      if (effect.forCheck) {
        flashKing();
      }
    }
  });

  function onpointerup(): void {
    justLifted = true;
    setTimeout(() => (justLifted = false));
  }

  /** A screen reader's click. One that comes with pointer events has been taken as a tap. */
  function onclick(event: MouseEvent): void {
    const square = (event.target as Element).closest<HTMLElement>('[data-square]');
    if (square && !justLifted) {
      app.choose(view.key, Number(square.dataset.square));
    }
  }

  function onmousedown(event: MouseEvent): void {
    event.preventDefault();
    if (!typing) {
      focus();
    }
  }
</script>

<div
  class={{ dragging: view.dragged }}
  role="presentation"
  bind:this={board}
  {onclick}
  {onmousedown}
  {onpointerup}
  {@attach input}
>
  <!-- The role makes a screen reader pass the arrow keys on. -->
  <SizedBoard {view} {jails} role="application">
    {#if view.dragged}
      <DraggedPiece view={view.dragged} {...pointer} />
    {/if}
  </SizedBoard>
</div>

<style>
  .dragging {
    cursor: grabbing;
  }
</style>
