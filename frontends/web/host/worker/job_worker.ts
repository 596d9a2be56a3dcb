// Runs one job at a time. The page cancels a job by ending its Worker.

import { type JobEvent, JobState } from '$generated/views';

import { type FromJob, type ToJob, unpackedHandle } from '../messages';
import { blobFiles, type FileLibraries } from './blob_files';
import { serve } from './serve';
import { instantiate, type Wasm } from './wasm';

let wasm: Wasm | undefined;

function post(message: FromJob): void {
  postMessage(message);
}

async function librariesFor({ order, blobs }: ToJob & { kind: 'run' }): Promise<FileLibraries> {
  if (order.kind === 'PgnUnpackRequest') {
    return import('./unpack');
  }
  // Pasted text is always Unicode.
  if (order.kind === 'PgnScanRequest' && blobs.size > 0) {
    const { detect } = await import('jschardet');
    return { detect: (sample) => detect(sample).encoding ?? '' };
  }
  return {};
}

serve(async ({ data }: MessageEvent<ToJob>) => {
  if (data.kind === 'start') {
    wasm = await instantiate(data.module);
  } else if (wasm) {
    const report = (value: string): void => {
      post({ $type: 'JobEvent', id: data.order.id, state: JobState.Running, value });
    };
    const libraries = await librariesFor(data);
    const reply = wasm.runJob(JSON.stringify(data.order), blobFiles(data.blobs, libraries), report);
    const unpacked = libraries.unpack && data.blobs.get(unpackedHandle);
    if (unpacked) {
      post(unpacked);
    }
    post(JSON.parse(reply) as JobEvent);
  }
});
