import { KeyName } from '$generated/views';
import { app } from '$host/app.svelte';

const steps: Partial<Record<string, KeyName>> = {
  ArrowLeft: KeyName.Left,
  ArrowRight: KeyName.Right,
  Home: KeyName.Home,
  End: KeyName.End,
};

/** For a page on which Left, Right, Home and End step through a game. */
export function stepKeys(event: KeyboardEvent): void {
  const name = steps[event.key];
  const isTaken = event.defaultPrevented || event.target instanceof HTMLInputElement;
  if (name !== undefined && !isTaken && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    app.pressKey('steps', name);
  }
}
