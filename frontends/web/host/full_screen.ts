import type { AppLink } from './app.svelte';
import { onGesture } from './gestures';

/** Keeps the browser's full screen and the option alike. After a launch, that waits for the first touch. */
export class FullScreen {
  readonly #app: AppLink;
  #wanted = false;

  constructor(app: AppLink) {
    this.#app = app;
    onGesture(() => this.#enter());
    document.addEventListener('fullscreenchange', () => {
      if (this.#wanted && !document.fullscreenElement) {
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
    if (wanted) {
      this.#enter();
    } else if (document.fullscreenElement) {
      document.exitFullscreen().catch(() => undefined);
    }
  }

  #enter(): void {
    if (this.#wanted && !document.fullscreenElement && navigator.userActivation.isActive) {
      // If it is refused, the next touch asks again.
      document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => undefined);
    }
  }
}
