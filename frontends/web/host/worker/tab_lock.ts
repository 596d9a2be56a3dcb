// Only one tab has the player's data at a time.

const name = 'parlor';
/** After a reload, the old page may hold the lock for a moment more. */
const reloadMilliseconds = 700;
/** A tab that is frozen in the background never answers. */
const handOverMilliseconds = 2000;

type Call = 'anyone?' | 'here' | 'let go';

export interface LockHolder {
  /** Another tab asks for the data: save what is being played. */
  finish(): Promise<void>;
  lost(): void;
}

function hear(channel: BroadcastChannel, wanted: Call): Promise<void> {
  return new Promise((heard) =>
    channel.addEventListener('message', ({ data }) => data === wanted && heard()),
  );
}

function call(channel: BroadcastChannel, message: Call): void {
  channel.postMessage(message);
}

/** Safari leaves the lock with a page that it has put away for Back, and such a page does not answer. */
async function holderIsAwake(): Promise<boolean> {
  const channel = new BroadcastChannel(name);
  call(channel, 'anyone?');
  const awake = await new Promise<boolean>((answer) => {
    void hear(channel, 'here').then(() => answer(true));
    setTimeout(() => answer(false), handOverMilliseconds);
  });
  channel.close();
  return awake;
}

/** Answers whether the lock was had. It is kept until another tab asks for it, or takes it. */
function requestLock(options: LockOptions, holder: LockHolder): Promise<boolean> {
  return new Promise((answer) => {
    let channel: BroadcastChannel | undefined;
    const hold = async (): Promise<void> => {
      const own = (channel = new BroadcastChannel(name));
      own.onmessage = ({ data }) => data === 'anyone?' && call(own, 'here');
      answer(true);
      await hear(own, 'let go');
      await holder.finish();
    };
    navigator.locks
      .request(name, options, hold)
      // Blocked storage refuses locks too, and then there is nothing to guard.
      .catch((error: unknown) => answer(error instanceof Error && error.name === 'SecurityError'))
      .finally(() => {
        if (channel) {
          channel.close();
          holder.lost();
        }
      });
  });
}

/** False if another tab has the lock. Where there are no locks, the database keeps tabs apart by itself. */
export async function holdLock(holder: LockHolder): Promise<boolean> {
  if (
    !('locks' in navigator) ||
    (await requestLock({ signal: AbortSignal.timeout(reloadMilliseconds) }, holder))
  ) {
    return true;
  }
  return !(await holderIsAwake()) && requestLock({ steal: true }, holder);
}

/** Ends when no tab has the lock. */
export async function freeLock(): Promise<void> {
  if ('locks' in navigator) {
    call(new BroadcastChannel(name), 'let go');
    const release = (): void => undefined;
    await navigator.locks
      .request(name, { signal: AbortSignal.timeout(handOverMilliseconds) }, release)
      .catch(() => navigator.locks.request(name, { steal: true }, release));
  }
}
