import type { Attachment } from 'svelte/attachments';

/** Scrolls an element into view when it appears, once its page is laid out. */
export const reveal: Attachment = (element) => {
  const frame = requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
  return () => cancelAnimationFrame(frame);
};
