import { type JobEvent, type JobOrder, JobState } from '$generated/views';

import type { FileHandles } from './files/file_handles';
import { type Blobs, type FromJob, type ToJob, unpackedHandle } from './messages';

/** Runs each job in a Worker of its own. Starting one takes a moment, so a spare is kept. */
export class JobPool {
  /** The second part of the module, once it has come. */
  rest: WebAssembly.Module | undefined;
  readonly #module: WebAssembly.Module;
  readonly #files: FileHandles;
  readonly #onEvent: (event: JobEvent) => void;
  readonly #busy = new Map<number, Worker>();
  #spare: Worker | undefined;

  constructor(module: WebAssembly.Module, files: FileHandles, onEvent: (event: JobEvent) => void) {
    this.#module = module;
    this.#files = files;
    this.#onEvent = onEvent;
  }

  start(order: JobOrder, blobs: Blobs): void {
    const worker = this.#spare ?? this.#newWorker();
    this.#busy.set(order.id, worker);
    // Jobs that overlap are those of the analysis board, where the next one comes before they end.
    this.#spare = this.#busy.size > 1 ? this.#newWorker() : undefined;
    worker.postMessage({ kind: 'run', order, blobs, rest: this.rest } satisfies ToJob);
  }

  cancel(id: number): void {
    const worker = this.#busy.get(id);
    if (worker) {
      this.#busy.delete(id);
      worker.terminate();
      this.#spare ??= this.#newWorker();
    }
  }

  stop(): void {
    for (const worker of [...this.#busy.values(), this.#spare]) {
      worker?.terminate();
    }
  }

  #newWorker(): Worker {
    const worker = new Worker(new URL('./worker/job_worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<FromJob>) => {
      if (data instanceof Blob) {
        this.#files.set(unpackedHandle, data);
        return;
      }
      if (data.state !== JobState.Running && this.#busy.delete(data.id)) {
        // The one that has run is kept, since its code is compiled and its memory grown.
        this.#spare?.terminate();
        this.#spare = worker;
      }
      this.#onEvent(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(worker, event.message || 'the Worker could not start');
    };
    worker.postMessage({ kind: 'start', module: this.#module } satisfies ToJob);
    return worker;
  }

  #fail(worker: Worker, cause: string): void {
    worker.terminate();
    if (this.#spare === worker) {
      this.#spare = undefined;
    }
    for (const [id, running] of this.#busy) {
      if (running === worker) {
        this.#busy.delete(id);
        this.#onEvent({ $type: 'JobEvent', id, state: JobState.Failed, value: cause });
      }
    }
  }
}
