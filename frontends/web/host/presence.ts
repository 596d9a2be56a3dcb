import { Presence } from '$generated/views';

/** By then a page that is still here is not being unloaded. */
const stayMilliseconds = 1000;

function presenceNow(): Presence {
  if (document.hidden) {
    return Presence.Hidden;
  }
  return document.hasFocus() ? Presence.Active : Presence.Inactive;
}

/** Tells of each change from `Active`, where the application starts. */
export function watchPresence(tell: (presence: Presence) => void): void {
  let told: Presence = Presence.Active;
  const report = (presence: Presence): void => {
    if (presence !== told) {
      told = presence;
      tell(presence);
    }
  };
  const look = (): void => report(presenceNow());

  for (const type of ['visibilitychange', 'focus', 'blur', 'pageshow']) {
    addEventListener(type, look);
  }
  addEventListener('pagehide', () => report(Presence.Hidden));
  // The earliest sign of a reload, which leaves the Worker time to save.
  addEventListener('beforeunload', () => {
    report(Presence.Inactive);
    setTimeout(look, stayMilliseconds);
  });
  // A touch on a board does not move the focus, but shows that the player is here.
  addEventListener('pointerdown', () => report(Presence.Active), { capture: true });
  look();
}
