import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

import { app } from '$host/app.svelte';

import { shape } from '../shape.svelte';

/** Clicks for each row that scrolls by, and is a stop for the keyboard if it overflows and holds no control. */
export const scrolling: Attachment<HTMLElement> = (scroller) => {
  let notch = 0;
  const observer = new ResizeObserver(() => {
    const overflows = scroller.scrollHeight > scroller.clientHeight + 1;
    if (overflows && !scroller.querySelector('button:enabled, input')) {
      scroller.tabIndex = 0;
    } else {
      scroller.removeAttribute('tabindex');
    }
  });
  observer.observe(scroller);
  observer.observe(scroller.firstElementChild ?? scroller);
  const stop = on(scroller, 'scroll', () => {
    const reached = Math.floor(scroller.scrollTop / shape.length('target'));
    if (reached !== notch) {
      notch = reached;
      app.send({ $type: 'Scroll' });
    }
  });
  return () => {
    observer.disconnect();
    stop();
  };
};
