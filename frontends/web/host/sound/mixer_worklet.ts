// Plays frontends/web/bridge/mixer.cpp on the audio thread.

import type { SoundEffect } from '../messages';

declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

interface Mixer {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(sampleRate: number): void;
  cue_name(): number;
  play_cue(nameBytes: number, semitones: number): void;
  set_music(piece: number, then: number): void;
  set_volumes(music: number, effects: number): void;
  idle(): number;
  render(frames: number): number;
}

const longestCueName = 64;
const mostFrames = 1024;
/** A device takes a moment to wake, so it is kept through the short silences of play. */
const restSeconds = 3;

function instantiate(bytes: ArrayBuffer): Mixer {
  const module = new WebAssembly.Module(bytes);
  // The C library imports calls for files and the environment. The mixer has neither.
  const imports: WebAssembly.Imports = {};
  for (const each of WebAssembly.Module.imports(module)) {
    (imports[each.module] ??= {})[each.name] = () => 0;
  }
  return new WebAssembly.Instance(module, imports).exports as unknown as Mixer;
}

/** Takes effects, and answers with their count so far whenever it has fallen silent. */
class MixerProcessor extends AudioWorkletProcessor {
  readonly #mixer: Mixer;
  /** The memory never grows. */
  readonly #samples: Float32Array;
  #taken = 0;
  #silentFrames = 0;

  constructor({ processorOptions }: { processorOptions: { bytes: ArrayBuffer } }) {
    super();
    this.#mixer = instantiate(processorOptions.bytes);
    this.#mixer._initialize();
    this.#mixer.start(sampleRate);
    this.#samples = new Float32Array(this.#mixer.memory.buffer);
    this.port.onmessage = ({ data }: MessageEvent<SoundEffect>) => this.#take(data);
  }

  process(_inputs: unknown, [[left, right]]: [[Float32Array, Float32Array]]): boolean {
    const frames = Math.min(left.length, mostFrames);
    const first = this.#mixer.render(frames) / Float32Array.BYTES_PER_ELEMENT;
    for (let frame = 0; frame < frames; ++frame) {
      left[frame] = this.#samples[first + 2 * frame] ?? 0;
      right[frame] = this.#samples[first + 2 * frame + 1] ?? 0;
    }
    this.#silentFrames = this.#mixer.idle() ? this.#silentFrames + frames : 0;
    if (this.#silentFrames > restSeconds * sampleRate) {
      this.#silentFrames = 0;
      this.port.postMessage(this.#taken);
    }
    return true;
  }

  #take(effect: SoundEffect): void {
    ++this.#taken;
    if (effect.$type === 'Music') {
      this.#mixer.set_music(effect.piece, effect.then);
    } else if (effect.$type === 'Volumes') {
      this.#mixer.set_volumes(effect.music, effect.effects);
    } else {
      // Names are ASCII, and a worklet has no TextEncoder.
      const name = Array.from(effect.name.slice(0, longestCueName), (letter) => letter.charCodeAt(0));
      new Uint8Array(this.#mixer.memory.buffer).set(name, this.#mixer.cue_name());
      this.#mixer.play_cue(name.length, effect.semitones);
    }
  }
}

registerProcessor('mixer', MixerProcessor);
