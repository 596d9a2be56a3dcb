import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

import { KeyName, PointerPhase } from '$generated/views';
import { app } from '$host/app.svelte';

const keyNames: Partial<Record<string, KeyName>> = {
  ArrowLeft: KeyName.Left,
  ArrowRight: KeyName.Right,
  ArrowUp: KeyName.Up,
  ArrowDown: KeyName.Down,
  ' ': KeyName.Space,
  Enter: KeyName.Enter,
};

export interface BoardInput {
  /** The board's key in its view. */
  key: () => string;
  /** How many cells wide it is. */
  cells: number;
  /** Hears where the first pointer is, in cells, or null once it has lifted. */
  onPointer?: (place: { x: number; y: number } | null) => void;
}

/** Passes on a square board's pointers and keys. Dragging on it never scrolls, zooms or opens a menu. */
export function boardInput({ key, cells, onPointer }: BoardInput): Attachment<HTMLElement> {
  return (board) => {
    const down = new Set<number>();
    let bounds = new DOMRect();

    const send = (phase: PointerPhase) => (event: PointerEvent) => {
      if (phase === PointerPhase.Down && event.button !== 1 && event.button < 3) {
        bounds = board.getBoundingClientRect();
        down.add(event.pointerId);
        board.setPointerCapture(event.pointerId);
      }
      if (!down.has(event.pointerId)) {
        return;
      }
      const ended = phase === PointerPhase.Up || phase === PointerPhase.Cancel;
      if (ended) {
        down.delete(event.pointerId);
      }
      const x = ((event.clientX - bounds.left) * cells) / bounds.width;
      const y = ((event.clientY - bounds.top) * cells) / bounds.width;
      if (event.isPrimary) {
        onPointer?.(ended ? null : { x, y });
      }
      // A browser may number its pointers past what an int holds.
      const pointer = event.pointerId | 0;
      app.send({ $type: 'Pointer', key: key(), phase, pointer, x, y, secondary: event.button === 2 });
    };
    const sendKey = (event: KeyboardEvent): void => {
      const name = keyNames[event.key];
      if (name !== undefined && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        app.pressKey(key(), name, event.shiftKey);
      }
    };
    const prevent = (event: Event): void => event.preventDefault();

    board.style.touchAction = 'none';
    const stops = [
      on(board, 'pointerdown', send(PointerPhase.Down)),
      on(board, 'pointermove', send(PointerPhase.Move)),
      on(board, 'pointerup', send(PointerPhase.Up)),
      on(board, 'lostpointercapture', send(PointerPhase.Cancel)),
      on(board, 'keydown', sendKey),
      on(board, 'contextmenu', prevent),
      // Safari shows its magnifier in spite of touch-action.
      on(board, 'touchstart', prevent, { passive: false }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
