import type { File as FileView } from '$generated/views';

import type { Blobs } from '../messages';

/** Gives each of the player's files the handle by which the Workers read it. */
export class FileHandles {
  readonly blobs: Blobs = new Map();
  readonly #onAdded: (handle: string, blob: Blob) => void;

  constructor(onAdded: (handle: string, blob: Blob) => void) {
    this.#onAdded = onAdded;
  }

  set(handle: string, blob: Blob): void {
    this.blobs.set(handle, blob);
    this.#onAdded(handle, blob);
  }

  /** Text travels as it is. */
  add(given: File | string): FileView {
    if (typeof given === 'string') {
      return { $type: 'File', name: '', handle: '', text: given, bytes: String(new Blob([given]).size) };
    }
    const handle = String(this.blobs.size + 1);
    this.set(handle, given);
    return { $type: 'File', name: given.name, handle, text: '', bytes: String(given.size) };
  }
}
