import { onGesture } from '../gestures';

const askedKey = 'parlor-asked-to-persist';
/** Firefox puts the question to the player, who should not meet it at every launch. */
const quietMilliseconds = 30 * 24 * 3600 * 1000;

async function ask(evenIfAsked: boolean): Promise<void> {
  try {
    const due = evenIfAsked || Date.now() - Number(localStorage.getItem(askedKey)) > quietMilliseconds;
    if (due && !(await navigator.storage.persisted())) {
      localStorage.setItem(askedKey, String(Date.now()));
      await navigator.storage.persist();
    }
  } catch {
    // Storage is blocked, and the player is told of that.
  }
}

/** Asks the browser not to clear the player's data when it is short of room. */
export function keepStorage(): void {
  let asking: Promise<void> | undefined;
  onGesture(() => void (asking ??= ask(false)));
  // Chrome decides by itself, and favours an installed site.
  addEventListener('appinstalled', () => void ask(true));
}
