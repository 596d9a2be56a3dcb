import mixerUrl from '$generated/mixer.wasm?url';

import { onGesture } from '../gestures';
import type { SoundEffect } from '../messages';
import type { Downloads } from '../site/downloads';
import workletUrl from './mixer_worklet?worker&url';

/** The mixer, from the first touch on. Without a device or AudioWorklets, there is silence. */
export class Sound {
  readonly #downloads: Downloads;
  /** The latest music and volumes, for a mixer that starts later. */
  readonly #settings = new Map<string, SoundEffect>();
  #possible = 'AudioWorkletNode' in window;
  #bytes: ArrayBuffer | undefined;
  #context: AudioContext | undefined;
  #starting = false;
  #mixer: AudioWorkletNode | undefined;
  #sent = 0;
  #silent = false;

  constructor(downloads: Downloads) {
    this.#downloads = downloads;
    onGesture(() => {
      this.#start();
      // Safari wants a touch to end an interruption, such as a call.
      this.#runOrRest();
    });
    addEventListener('visibilitychange', () => this.#runOrRest());
  }

  fetch(): Promise<void> {
    return this.#downloads.attempt(async () => {
      if (this.#possible) {
        this.#bytes = await (await this.#downloads.get(mixerUrl)).arrayBuffer();
        if (this.#context) {
          this.#start();
        }
      }
    });
  }

  play(effect: SoundEffect): void {
    if (effect.$type !== 'Cue') {
      this.#settings.set(effect.$type, effect);
    } else if (document.hidden) {
      return;
    }
    if (this.#mixer) {
      this.#mixer.port.postMessage(effect);
      ++this.#sent;
      this.#silent = false;
      this.#runOrRest();
    }
  }

  stop(): void {
    this.#possible = false;
    this.#close();
  }

  #start(): void {
    const bytes = this.#bytes;
    if (this.#openContext() && bytes && !this.#starting) {
      this.#starting = true;
      void this.#downloads.attempt(() => this.#connect(bytes));
    }
  }

  #openContext(): AudioContext | undefined {
    try {
      return this.#possible ? (this.#context ??= new AudioContext()) : undefined;
    } catch {
      this.#possible = false;
      return undefined;
    }
  }

  async #connect(bytes: ArrayBuffer): Promise<void> {
    const context = this.#openContext();
    if (!context) {
      return;
    }
    try {
      await context.audioWorklet.addModule(workletUrl);
    } catch (error) {
      // A context remembers that the script failed.
      this.#close();
      throw error;
    }
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { bytes } };
    this.#mixer = new AudioWorkletNode(context, 'mixer', options);
    this.#mixer.connect(context.destination);
    this.#mixer.onprocessorerror = () => this.stop();
    this.#mixer.port.onmessage = ({ data: taken }: MessageEvent<number>) => {
      this.#silent = taken === this.#sent;
      this.#runOrRest();
    };
    [...this.#settings.values()].forEach((setting) => this.play(setting));
  }

  #runOrRest(): void {
    const change = this.#silent || document.hidden ? this.#context?.suspend() : this.#context?.resume();
    change?.catch(() => undefined);
  }

  #close(): void {
    this.#context?.close().catch(() => undefined);
    this.#context = this.#mixer = undefined;
  }
}
