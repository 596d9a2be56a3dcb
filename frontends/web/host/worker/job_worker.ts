// Runs one job at a time. The page cancels a job by ending its Worker.

import { type JobEvent, JobState } from '$generated/views';

import { type FromJob, type ToJob, unpackedHandle } from '../messages';
import { fetchAndKeep } from '../site/data_files';
import { blobFiles, type FileLibraries } from './blob_files';
import { serve } from './serve';
import { instantiate, provideRest, type Wasm } from './wasm';

let wasm: Wasm | undefined;
const neededDataFiles: string[] = [];

function post(message: FromJob): void {
  postMessage(message);
}

async function librariesFor({ order, blobs }: ToJob & { kind: 'run' }): Promise<FileLibraries> {
  if (order.kind === 'PgnUnpackRequest' || order.kind === 'PuzzleImportRequest') {
    return import('./unpack');
  }
  // Pasted text is always Unicode.
  if (order.kind === 'PgnScanRequest' && blobs.size > 0) {
    const { detect } = await import('jschardet');
    return { detect: (sample) => detect(sample).encoding ?? '' };
  }
  return {};
}

/** A job cannot wait for a download, so one that lacked a file is run again with it. */
async function withDataFiles(module: Wasm, run: (module: Wasm) => string): Promise<string> {
  for (;;) {
    const reply = run(module);
    if (neededDataFiles.length === 0) {
      return reply;
    }
    for (const name of neededDataFiles.splice(0)) {
      module.addDataFile(name, await fetchAndKeep(name));
    }
  }
}

serve(async ({ data }: MessageEvent<ToJob>) => {
  if (data.kind === 'start') {
    wasm = await instantiate(data.module);
    wasm.onDataFileNeeded((name) => neededDataFiles.push(name));
  } else if (wasm) {
    const report = (value: string): void => {
      post({ $type: 'JobEvent', id: data.order.id, state: JobState.Running, value });
    };
    provideRest(data.rest);
    const libraries = await librariesFor(data);
    const files = blobFiles(data.blobs, libraries);
    const reply = await withDataFiles(wasm, (ready) =>
      ready.runJob(JSON.stringify(data.order), files, report),
    );
    const unpacked = data.order.kind === 'PgnUnpackRequest' && data.blobs.get(unpackedHandle);
    if (unpacked) {
      post(unpacked);
    }
    post(JSON.parse(reply) as JobEvent);
  }
});
