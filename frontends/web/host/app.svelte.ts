import { flushSync } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';

import type { AnyView, KeyName, Update, WindowView } from '$generated/views';

import type { Action } from './messages';

export type EffectListener = (effect: AnyView) => void;

/** The application as components see it: views to draw, and the player's actions to pass on. */
export class AppLink {
  window = $state.raw<WindowView>();
  /** The view of each of the window's layers, by key. */
  readonly screens = new SvelteMap<number, AnyView | null>();
  /** The language of the text, such as 'fr-CA'. */
  language = $state(document.documentElement.lang);
  /** Ends when the first update has been drawn. */
  readonly drawn: Promise<void>;

  #sent = $state(0);
  #handled = $state(0);
  #deliver: (action: Action) => void = () => undefined;
  #listeners: EffectListener[] = [];
  #markDrawn = (): void => undefined;

  constructor() {
    this.drawn = new Promise((drawn) => (this.#markDrawn = drawn));
  }

  /** Whether the views answer every action so far. Until then, a field keeps what was typed. */
  get upToDate(): boolean {
    return this.#sent === this.#handled;
  }

  connect(deliver: (action: Action) => void): void {
    this.#deliver = deliver;
  }

  send(action: Action): void {
    // Effects and teardowns send too, and must neither depend on the count nor change it as they run.
    queueMicrotask(() => ++this.#sent);
    this.#deliver(action);
  }

  press(key: string): void {
    this.send({ $type: 'Press', key });
  }

  choose(key: string, value: number): void {
    this.send({ $type: 'Choose', key, value });
  }

  edit(key: string, text: string): void {
    this.send({ $type: 'Edit', key, text });
  }

  pressKey(key: string, name: KeyName, shift = false): void {
    this.send({ $type: 'KeyPress', key, name, shift });
  }

  /** Returns the way to stop listening. */
  onEffect(listener: EffectListener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((each) => each !== listener));
  }

  /** Draws the views, and then plays the effects. */
  show(update: Update, handled: number): void {
    this.#handled = handled;
    for (const { key, content } of update.screens) {
      this.screens.set(key, content);
    }
    if (update.window) {
      this.window = update.window;
      const layers = [...update.window.pages, ...update.window.dialogs];
      for (const key of this.screens.keys()) {
        if (!layers.some((layer) => layer.key === key)) {
          this.screens.delete(key);
        }
      }
    }
    flushSync();
    this.#markDrawn();
    for (const effect of update.effects) {
      for (const listener of this.#listeners) {
        listener(effect);
      }
    }
  }
}

export const app = new AppLink();
