// Joins the application's Worker to the page.

import definitionsUrl from '$generated/english_dictionary.bin?url';
import wasmUrl from '$generated/parlor.wasm?url';
import { InstallWay, type Update } from '$generated/views';

import type { AppLink } from './app.svelte';
import { JobPool } from './job_pool';
import type { Blobs, FromApp, ToApp } from './messages';

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url}: ${response.status}`);
  }
  return response.arrayBuffer();
}

export async function start(app: AppLink): Promise<void> {
  const worker = new Worker(new URL('./worker/app_worker.ts', import.meta.url), { type: 'module' });
  const post = (message: ToApp): void => worker.postMessage(message);
  const module = await WebAssembly.compile(await download(wasmUrl));
  const blobs: Blobs = new Map();
  const jobs = new JobPool(module, blobs, (event) => app.send(event));

  worker.onmessage = ({ data }: MessageEvent<FromApp>) => {
    switch (data.kind) {
      case 'update':
        app.show(JSON.parse(data.json) as Update, data.handled);
        break;
      case 'language':
        app.language = data.code;
        break;
      case 'startJob':
        jobs.start(data.order);
        break;
      case 'cancelJob':
        jobs.cancel(data.id);
        break;
    }
  };

  const address = new URLSearchParams(location.search);
  const option = (name: string): string => address.get(name) ?? '';
  post({
    kind: 'start',
    module,
    launch: { game: option('game'), seed: option('seed'), lang: option('lang'), bookmark: null },
    platform: {
      $type: 'Platform',
      canVibrate: false,
      canFillScreen: false,
      install: InstallWay.None,
      readyOffline: false,
      updateWaiting: false,
      downloadFailed: false,
    },
  });
  app.connect((action) => post({ kind: 'action', action }));
  void download(definitionsUrl).then((bytes) => post({ kind: 'definitions', bytes }));
}
