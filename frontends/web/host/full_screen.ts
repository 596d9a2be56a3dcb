import type { AppLink } from './app.svelte';
import { onGesture } from './gestures';

/** Keeps the browser's full screen and the option alike. After a launch, that waits for the first touch. */
export class FullScreen {
  readonly #app: AppLink;
  #wanted = false;
  /** The player has left by the browser's own means, and the option has yet to follow. */
  #left = false;

  constructor(app: AppLink) {
    this.#app = app;
    onGesture(() => this.#enter());
    document.addEventListener('fullscreenchange', () => {
      // Events wait for a frame, so the one for entering can come after the player has left, too.
      if (this.#isMissing()) {
        this.#left = true;
        app.send({ $type: 'ToggleFullScreen' });
      }
    });
  }

  /** Call it after each update. */
  follow(): void {
    const wanted = document.fullscreenEnabled && (this.#app.window?.fullScreen ?? false);
    if (wanted === this.#wanted) {
      return;
    }
    this.#wanted = wanted;
    this.#left = false;
    if (wanted) {
      this.#enter();
    } else if (document.fullscreenElement) {
      document.exitFullscreen().catch(() => undefined);
    }
  }

  #isMissing(): boolean {
    return this.#wanted && !this.#left && !document.fullscreenElement;
  }

  #enter(): void {
    if (this.#isMissing() && navigator.userActivation.isActive) {
      // If it is refused, the next touch asks again.
      document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => undefined);
    }
  }
}
