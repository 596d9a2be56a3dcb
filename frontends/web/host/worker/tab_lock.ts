// Only one tab has the player's data at a time.

const name = 'parlor';
/** After a reload, the old page may hold the lock for a moment more. */
const reloadMilliseconds = 700;
/** A tab that is frozen in the background never answers. */
const handOverMilliseconds = 2000;

export interface LockHolder {
  /** Another tab asks for the data: save what is being played. */
  finish(): Promise<void>;
  lost(): void;
}

/** False if another tab has the lock. Where there are no locks, the database keeps tabs apart by itself. */
export function holdLock(holder: LockHolder): Promise<boolean> {
  return new Promise((answer) => {
    if (!('locks' in navigator)) {
      answer(true);
      return;
    }
    let held = false;
    const hold = async (): Promise<void> => {
      held = true;
      answer(true);
      await new Promise((asked) => (new BroadcastChannel(name).onmessage = asked));
      await holder.finish();
    };
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(reloadMilliseconds) }, hold)
      // Blocked storage refuses locks too, and then there is nothing to guard.
      .catch((error: unknown) => answer(error instanceof Error && error.name === 'SecurityError'))
      .finally(() => {
        if (held) {
          holder.lost();
        }
      });
  });
}

/** Ends when no tab has the lock. */
export async function freeLock(): Promise<void> {
  if ('locks' in navigator) {
    new BroadcastChannel(name).postMessage('let go');
    const release = (): void => undefined;
    await navigator.locks
      .request(name, { signal: AbortSignal.timeout(handOverMilliseconds) }, release)
      .catch(() => navigator.locks.request(name, { steal: true }, release));
  }
}
