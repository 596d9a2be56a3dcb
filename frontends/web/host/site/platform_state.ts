import { InstallWay, type Platform } from '$generated/views';

/** What the application is told of this device and of the site. */
export class PlatformState {
  readonly #tell: (platform: Platform) => void;
  #launched = false;
  #value: Platform = {
    $type: 'Platform',
    // Desktop browsers have the function too.
    canVibrate: 'vibrate' in navigator && navigator.maxTouchPoints > 0,
    // An iPhone does not define it.
    canFillScreen: 'fullscreenEnabled' in document && document.fullscreenEnabled,
    install: InstallWay.None,
    readyOffline: false,
    updateWaiting: false,
    downloadFailed: false,
  };

  constructor(tell: (platform: Platform) => void) {
    this.#tell = tell;
  }

  /** The value to launch with. Later changes are told. */
  launch(): Platform {
    this.#launched = true;
    return this.#value;
  }

  set(change: Partial<Platform>): void {
    this.#value = { ...this.#value, ...change };
    if (this.#launched) {
      this.#tell(this.#value);
    }
  }
}
