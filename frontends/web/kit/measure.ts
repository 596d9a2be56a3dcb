import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/**
 * Calls `read` at once, and in the frame after each change to the element's size. Svelte's own size bindings act
 * within the same frame, and a browser reports an error if that resizes anything else that is watched.
 */
export function measure(read: (element: HTMLElement) => void): Attachment<HTMLElement> {
  return (element) => {
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => read(element));
    });
    observer.observe(element);
    untrack(() => read(element));
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  };
}
