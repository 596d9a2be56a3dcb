// The application runs here, where it can read files without waiting and never holds up a frame.

import { type JobOrder, Obstacle, Presence } from '$generated/views';

import type { Action, Blobs, FromApp, ToApp } from '../messages';
import { dataFileUrl } from '../site/data_files';
import { blobFiles } from './blob_files';
import { Database } from './database';
import { intlFormats } from './formats';
import { SaveQueue } from './save_queue';
import { serve } from './serve';
import { freeLock, holdLock } from './tab_lock';
import { fetchAtOnce, type HostCalls, instantiate, provideRest, type Wasm, type WasmApp } from './wasm';

const blobs: Blobs = new Map();
let running: { wasm: Wasm; app: WasmApp; saves: SaveQueue } | undefined;
let handled = 0;
let inOtherTab = false;
let alarm: ReturnType<typeof setTimeout> | undefined;

function post(message: FromApp): void {
  postMessage(message);
}

/** Half of a surrogate pair, as typed or pasted text may hold, is not UTF-8. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}

function dispatch(action: Action): void {
  if (action.$type === 'Saved') {
    inOtherTab = action.obstacle === Obstacle.OtherTab;
  }
  try {
    if (running) {
      running.app.dispatch(JSON.stringify(action, wellFormed));
      post({ kind: 'update', json: running.app.takeUpdate(), handled, inOtherTab });
    }
  } catch (error) {
    // Its state can no longer be trusted, so it saves nothing more.
    running = undefined;
    throw error;
  }
}

function blobsNamedIn(order: string): Blobs {
  return new Map([...blobs].filter(([handle]) => order.includes(handle)));
}

function hostCalls(saves: SaveQueue): HostCalls {
  return {
    now: () => Date.now() / 1000,
    utcOffset: (time) => Math.round(-60 * new Date(time * 1000).getTimezoneOffset()) || 0,
    uptime: () => performance.now(),
    wakeAt(time) {
      clearTimeout(alarm);
      if (time !== null) {
        alarm = setTimeout(() => dispatch({ $type: 'Wake' }), Math.ceil(time - performance.now()));
      }
    },
    entropy: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    startJob: (order) =>
      post({ kind: 'startJob', order: JSON.parse(order) as JobOrder, blobs: blobsNamedIn(order) }),
    cancelJob: (id) => post({ kind: 'cancelJob', id }),
    save: (transaction, changes) => saves.save(transaction, changes),
    pickFile: (request) => post({ kind: 'pickFile', request }),
    exportFile: (request, _kind, name, bytes) =>
      post({ kind: 'exportFile', request, name, contents: new Blob([bytes]) }),
    paste: (request) => post({ kind: 'paste', request }),
    copy: (text) => post({ kind: 'copy', text }),
    formats: intlFormats((code) => post({ kind: 'language', code })),
    files: blobFiles(blobs),
  };
}

/** The next screen is already in the new language, so its catalogue cannot wait. */
function provideDataFile(wasm: Wasm, name: string): void {
  try {
    if (name.endsWith('.catalogue')) {
      wasm.addDataFile(name, fetchAtOnce(dataFileUrl(name)));
      return;
    }
  } catch {
    // The page then says that a download failed, and offers to try again.
  }
  post({ kind: 'needDataFile', name });
}

async function start({ module, launch, platform }: ToApp & { kind: 'start' }): Promise<void> {
  const locked = holdLock({
    async finish() {
      dispatch({ $type: 'PresenceChanged', presence: Presence.Hidden });
      await running?.saves.flush();
    },
    lost: () => running?.saves.stop(Obstacle.OtherTab),
  });
  const wasm = await instantiate(module);
  wasm.onDataFileNeeded((name) => provideDataFile(wasm, name));
  const database = new Database(blobs);
  const mine = await locked;
  const loaded = await database.load();
  const obstacle = mine ? loaded.obstacle : Obstacle.OtherTab;
  inOtherTab = obstacle === Obstacle.OtherTab;
  const saves = new SaveQueue(database, obstacle, dispatch);
  const options = { ...launch, platform: JSON.stringify(platform) };
  running = { wasm, saves, app: new wasm.App(hostCalls(saves), options, loaded.rows, obstacle) };
  dispatch({ $type: 'Wake' });
}

serve(async ({ data }: MessageEvent<ToApp>) => {
  switch (data.kind) {
    case 'start':
      await start(data);
      break;
    case 'action':
      ++handled;
      dispatch(data.action);
      break;
    case 'file':
      blobs.set(data.handle, data.blob);
      break;
    case 'dataFile':
      running?.wasm.addDataFile(data.name, data.bytes);
      // So that a page that lacked it is drawn again.
      dispatch({ $type: 'Wake' });
      break;
    case 'rest':
      provideRest(data.module);
      break;
    case 'takeOver':
      await freeLock();
      post({ kind: 'tookOver' });
      break;
  }
});
