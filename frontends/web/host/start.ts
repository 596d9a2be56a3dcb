import wasmUrl from '$generated/parlor.wasm?url';

import type { AppLink } from './app.svelte';
import type { FromApp } from './messages';
import { Page } from './page';
import { Downloads } from './site/downloads';

async function compile(response: Response): Promise<WebAssembly.Module> {
  // Streaming needs a type that not every host sends.
  return response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Starts the application behind the splash, which comes back if anything fails. */
export async function start(app: AppLink): Promise<void> {
  let page: Page | undefined = undefined;
  const splash = window.splash;
  const worker = new Worker(new URL('./worker/app_worker.ts', import.meta.url), { type: 'module' });
  const fail: Splash['fail'] = (cause) => {
    worker.onmessage = null;
    page?.stop();
    splash.fail(cause);
  };
  worker.onerror = (event: Event) => fail(event instanceof ErrorEvent ? 'crashed' : 'downloadFailed');
  worker.onmessage = ({ data }: MessageEvent<FromApp>) => {
    try {
      page?.receive(data);
    } catch (error) {
      // A screen that is half drawn cannot be played.
      fail('crashed');
      throw error;
    }
  };

  const downloads = new Downloads();
  let module: WebAssembly.Module;
  try {
    module = await compile(await downloads.get(wasmUrl, splash.wasm));
  } catch {
    fail('downloadFailed');
    return;
  }
  page = new Page(app, worker, module, downloads);
  await app.drawn;
  splash.finish();
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  await page.fetchTheRest();
}
