// Runs one job at a time. The page cancels a job by ending its Worker.

import { type JobEvent, JobState } from '$generated/views';

import type { ToJob } from '../messages';
import { blobFiles } from './blob_files';
import { serve } from './serve';
import { instantiate, type Wasm } from './wasm';

let wasm: Wasm | undefined;

serve(async ({ data }: MessageEvent<ToJob>) => {
  if (data.kind === 'start') {
    wasm = await instantiate(data.module);
  } else if (wasm) {
    const report = (value: string): void => {
      postMessage({
        $type: 'JobEvent',
        id: data.order.id,
        state: JobState.Running,
        value,
      } satisfies JobEvent);
    };
    postMessage(JSON.parse(wasm.runJob(JSON.stringify(data.order), blobFiles(data.blobs), report)));
  }
});
