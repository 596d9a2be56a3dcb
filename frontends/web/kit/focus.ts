// Where the keyboard is. It stays in the topmost screen, and the arrow keys walk the controls as Tab does.

import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

import { shape } from './shape.svelte';

function topmost(): HTMLElement | null {
  // A page that has closed keeps the mark while it fades, but is inert.
  return document.querySelector('[data-topmost]:not([inert])');
}

export function controlsIn(scope: Element | null): HTMLElement[] {
  const all = scope?.querySelectorAll<HTMLElement>('button, input, [tabindex]') ?? [];
  return [...all].filter(
    (control) =>
      control.tabIndex >= 0 &&
      !control.matches(':disabled, [inert] *') &&
      control.getClientRects().length > 0,
  );
}

export function giveFocus(control: HTMLElement | null | undefined): void {
  control?.focus({ preventScroll: true });
  // An effect that gave the focus must not give it again when the first key is pressed.
  if (untrack(() => shape.keyboardInUse)) {
    control?.scrollIntoView({ block: 'nearest' });
  }
}

/** Focusing lays the page out. Before anyone has touched it, that is left to a task of its own. */
export function whenDrawn(task: () => void): void {
  if (navigator.userActivation.hasBeenActive) {
    queueMicrotask(task);
  } else {
    setTimeout(task);
  }
}

/** For a control that has the keyboard when it appears. */
export const takeFocus: Attachment<HTMLElement> = (control) => {
  control.dataset.focused = '';
  whenDrawn(() => {
    if (topmost()?.contains(control)) {
      giveFocus(control);
    }
  });
  return () => delete control.dataset.focused;
};

/** Brings the keyboard back when its control has gone, been disabled or been covered. */
export function settleFocus(last: HTMLElement | undefined): void {
  const screen = topmost();
  const active = document.activeElement;
  if (screen && (!screen.contains(active) || active?.matches(':disabled'))) {
    const controls = controlsIn(screen);
    const wanted =
      controls.find((control) => control === last) ??
      controls.find((control) => 'focused' in control.dataset);
    // A field would raise a phone's keyboard.
    giveFocus(wanted ?? controls.find((control) => !control.matches('input')));
  }
}

function nextControl(forward: boolean): HTMLElement | undefined {
  const controls = controlsIn(topmost());
  const place = controls.findLastIndex((control) => control.contains(document.activeElement));
  return controls.at(forward ? (place + 1) % controls.length : Math.max(0, place) - 1);
}

function scrollerInUse(): Element | undefined {
  const scrollers = [...(topmost()?.querySelectorAll('.scroller') ?? [])];
  const usable = scrollers.filter(
    (each) => each.scrollHeight > each.clientHeight + 1 && !each.closest('[inert]'),
  );
  return usable.find((each) => each.contains(document.activeElement)) ?? usable[0];
}

/** Scrolls instead while the next control is out of sight, so that the text between can be read. */
function stepOrScroll(forward: boolean): void {
  const next = nextControl(forward);
  const scroller = scrollerInUse();
  if (next && scroller) {
    const step = shape.length('target');
    const view = scroller.getBoundingClientRect();
    const { top } = next.getBoundingClientRect();
    const ahead = (top - (document.activeElement?.getBoundingClientRect().top ?? 0)) * (forward ? 1 : -1);
    const room = forward
      ? scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop
      : scroller.scrollTop;
    if (
      room > 1 &&
      (ahead < 0 ||
        next === document.activeElement ||
        next === scroller ||
        top < view.top - step ||
        top > view.bottom + step)
    ) {
      scroller.scrollBy(0, forward ? 2 * step : -2 * step);
      return;
    }
  }
  giveFocus(next);
}

/** Returns whether the key was one of those that walk or scroll. */
export function walk(event: KeyboardEvent): boolean {
  const forward = ['ArrowDown', 'ArrowRight', 'PageDown'].includes(event.key);
  if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
    stepOrScroll(forward);
  } else if (event.key === 'PageUp' || event.key === 'PageDown') {
    const scroller = scrollerInUse();
    scroller?.scrollBy(0, (forward ? 0.8 : -0.8) * scroller.clientHeight);
  } else if (
    (event.key === 'ArrowLeft' || event.key === 'ArrowRight') &&
    !(event.target instanceof HTMLInputElement)
  ) {
    giveFocus(nextControl(forward));
  } else {
    return false;
  }
  return true;
}
