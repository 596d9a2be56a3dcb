// The page has two entries in the browser's history: one for the launcher, and one for all that is above it.

import type { AppLink } from './app.svelte';

interface Entry {
  above: boolean;
  bookmark: string;
}

function currentEntry(): Entry | undefined {
  const state = history.state as Partial<Entry> | null;
  return typeof state?.bookmark === 'string'
    ? { above: state.above === true, bookmark: state.bookmark }
    : undefined;
}

/** Makes the system's Back one step back, and keeps the bookmark for a reload. */
export class SessionHistory {
  /** Null on a fresh visit. */
  readonly bookmark = currentEntry()?.bookmark ?? null;
  readonly #app: AppLink;
  #entry = currentEntry();
  /** Whether a move that this class asked for is under way. */
  #moving = false;
  /** Whether the player has just left the upper entry, which is then still ahead. */
  #steppedBack = false;
  /** While there is nothing to step back from. The bookmark is then left as it is. */
  #idle = false;

  constructor(app: AppLink) {
    this.#app = app;
    history.scrollRestoration = 'manual';
    addEventListener('popstate', () => this.#arrive());
  }

  /** Call it after each update. */
  follow(inOtherTab: boolean): void {
    this.#idle = inOtherTab;
    this.#match();
  }

  stop(): void {
    this.#idle = true;
    if (!this.#app.window) {
      // What the bookmark opens may be the cause of the crash.
      this.#replace({ above: this.#entry?.above ?? false, bookmark: '' });
    }
  }

  #arrive(): void {
    const wasAbove = this.#entry?.above;
    this.#entry = currentEntry();
    if (this.#moving || !wasAbove || this.#entry?.above !== false) {
      this.#moving = false;
      this.#match();
    } else if (this.#idle) {
      history.back();
    } else {
      this.#steppedBack = true;
      this.#app.send({ $type: 'Back' });
    }
  }

  #match(): void {
    const view = this.#app.window;
    if (!view || this.#idle || this.#moving || (this.#steppedBack && !this.#app.upToDate)) {
      return;
    }
    const wanted = { above: view.pages.length + view.dialogs.length > 1, bookmark: view.bookmark };
    const entry = this.#entry ?? this.#replace({ above: false, bookmark: '' });
    if (wanted.above === entry.above) {
      if (wanted.bookmark !== entry.bookmark) {
        this.#replace(wanted);
      }
    } else if (entry.above) {
      this.#replace({ above: true, bookmark: '' });
      this.#move(-1);
    } else if (this.#steppedBack) {
      // Chrome's Back would skip the launcher's entry if a new one were added without a touch.
      this.#move(1);
    } else {
      history.pushState((this.#entry = wanted), '');
    }
    this.#steppedBack = false;
  }

  #replace(entry: Entry): Entry {
    history.replaceState((this.#entry = entry), '');
    return entry;
  }

  #move(steps: number): void {
    this.#moving = true;
    history.go(steps);
  }
}
