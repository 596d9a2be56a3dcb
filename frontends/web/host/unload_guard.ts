import { hasBeenTouched } from './gestures';

/** Has the browser ask before the page is left, while there is play that is not saved. */
export class UnloadGuard {
  unsaved = false;

  constructor() {
    addEventListener('beforeunload', (event) => {
      if (this.unsaved && hasBeenTouched()) {
        event.preventDefault();
      }
    });
  }
}
