import type { AppLink } from '../app.svelte';
import { byHand } from './by_hand.svelte';
import { contentOf, isField } from './import';

/** Where the browser refuses the clipboard, the player is asked to copy or paste by hand. */
export class Clipboard {
  /** What Ctrl+V brought, until the application asks for it. */
  #pasted: File | string | undefined;

  constructor(app: AppLink) {
    addEventListener('paste', (event) => {
      if (!isField(event.target) && document.querySelector('[data-topmost] [data-key="paste"]:enabled')) {
        event.preventDefault();
        this.#pasted = contentOf(event.clipboardData);
        app.press('paste');
      }
    });
  }

  /** Null if the player cancels. */
  async paste(): Promise<File | string | null> {
    const pasted = this.#pasted;
    this.#pasted = undefined;
    try {
      return pasted ?? (await navigator.clipboard.readText());
    } catch {
      return byHand.ask('pasteByHand', '');
    }
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      await byHand.ask('copyByHand', text);
    }
  }
}
