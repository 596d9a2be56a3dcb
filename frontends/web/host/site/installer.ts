import { InstallWay } from '$generated/views';

import type { PlatformState } from './platform_state';

function wayByHand(): InstallWay {
  const installed = matchMedia('(display-mode: standalone), (display-mode: minimal-ui)').matches;
  if (installed || !('serviceWorker' in navigator)) {
    return InstallWay.None;
  }
  // Only Apple's browsers define it.
  return 'standalone' in navigator ? InstallWay.ShareMenu : InstallWay.BrowserMenu;
}

/** Finds how Parlor can be put on the home screen. */
export class Installer {
  readonly #platform: PlatformState;
  #offer: InstallPrompt | undefined;

  constructor(platform: PlatformState) {
    this.#platform = platform;
    this.#hold(window.splash.installPrompt);
    addEventListener('beforeinstallprompt', (event) => this.#hold(event as InstallPrompt));
    addEventListener('appinstalled', () => platform.set({ install: InstallWay.None }));
  }

  /** An offer can be shown once. If the player declines, the browser may make another. */
  prompt(): void {
    this.#offer?.prompt().catch(() => undefined);
    this.#hold(undefined);
  }

  #hold(offer: InstallPrompt | undefined): void {
    this.#offer = offer;
    this.#platform.set({ install: offer ? InstallWay.Prompt : wayByHand() });
  }
}
