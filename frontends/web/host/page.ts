// Joins the application's Worker to the page and to all that the browser offers.

import restUrl from '$generated/rest.wasm?url';
import { type AnyView, SiteCommand, type Update } from '$generated/views';

import type { AppLink } from './app.svelte';
import { byHand } from './files/by_hand.svelte';
import { Clipboard } from './files/clipboard';
import { exportFile } from './files/export';
import { FileHandles } from './files/file_handles';
import { onDrop, pickFile } from './files/import';
import { FullScreen } from './full_screen';
import { hasBeenTouched } from './gestures';
import { JobPool } from './job_pool';
import type { FromApp, ToApp } from './messages';
import { watchPresence } from './presence';
import { SessionHistory } from './session_history';
import { Downloads } from './site/downloads';
import { Installer } from './site/installer';
import { OfflineCopy } from './site/offline_copy';
import { keepStorage } from './site/persistence';
import { PlatformState } from './site/platform_state';
import { dataFileUrl, englishDictionary, fetchAndKeep, networks } from './site/data_files';
import { Sound } from './sound/sound';
import { UnloadGuard } from './unload_guard';

/** The page around a running application. */
export class Page {
  readonly #app: AppLink;
  readonly #worker: Worker;
  readonly #jobs: JobPool;
  readonly #files = new FileHandles((handle, blob) => this.#post({ kind: 'file', handle, blob }));
  readonly #platform = new PlatformState((platform) => this.#app.send(platform));
  readonly #downloads: Downloads;
  readonly #installer: Installer;
  readonly #offline = new OfflineCopy(this.#platform);
  readonly #guard = new UnloadGuard();
  readonly #history: SessionHistory;
  readonly #clipboard: Clipboard;
  readonly #fullScreen: FullScreen;
  readonly #sound: Sound;

  constructor(app: AppLink, worker: Worker, module: WebAssembly.Module, downloads: Downloads) {
    this.#app = app;
    this.#worker = worker;
    this.#downloads = downloads;
    this.#jobs = new JobPool(module, this.#files, (event) => app.send(event));
    this.#history = new SessionHistory(app);
    this.#clipboard = new Clipboard(app);
    this.#fullScreen = new FullScreen(app);
    this.#sound = new Sound(downloads);
    this.#installer = new Installer(this.#platform);

    const address = new URLSearchParams(location.search);
    const option = (name: string): string => address.get(name) ?? '';
    const { bookmark } = this.#history;
    const launch = {
      game: option('game'),
      seed: option('seed'),
      lang: option('lang'),
      challenge: option('challenge'),
      chess: option('chess'),
      friend: option('friend'),
      address: location.origin + location.pathname,
      bookmark,
    };
    this.#post({ kind: 'start', module, launch, platform: this.#platform.launch() });

    app.connect((action) => this.#post({ kind: 'action', action }));
    app.onEffect((effect) => this.#play(effect));
    downloads.onChange = (downloadFailed) => this.#platform.set({ downloadFailed });
    watchPresence((presence) => app.send({ $type: 'PresenceChanged', presence }));
    onDrop((dropped) => app.send({ $type: 'Dropped', file: this.#files.add(dropped) }));
    keepStorage();
  }

  /** Fetches what the first screen does not need. */
  async fetchTheRest(): Promise<void> {
    const downloads = this.#downloads;
    const download = async (name: string): Promise<ArrayBuffer> =>
      (await downloads.get(dataFileUrl(name))).arrayBuffer();
    await Promise.all([
      downloads.attempt(async () => {
        const module = await WebAssembly.compile(await (await downloads.get(restUrl)).arrayBuffer());
        this.#jobs.rest = module;
        this.#post({ kind: 'rest', module });
      }),
      this.#sound.fetch(),
      this.#giveDataFile(englishDictionary, download),
      // Only jobs use them, and then find them in the browser's cache. They come one at a time, since a browser may
      // open only six connections, and a first move needs one.
      (async () => {
        for (const name of networks) {
          await downloads.attempt(() => download(name));
        }
      })(),
    ]);
    await downloads.attempt(() => this.#offline.make(downloads));
  }

  /** After a crash. The Worker is left to finish its saves. */
  stop(): void {
    this.#app.connect(() => undefined);
    this.#jobs.stop();
    this.#sound.stop();
    byHand.request?.answer(null);
    this.#guard.unsaved = false;
    this.#history.stop();
  }

  receive(message: FromApp): void {
    switch (message.kind) {
      case 'update':
        this.#app.show(JSON.parse(message.json) as Update, message.handled);
        this.#guard.unsaved = Boolean(this.#app.window?.savingMark) && !message.inOtherTab;
        this.#history.follow(message.inOtherTab);
        this.#fullScreen.follow();
        break;
      case 'language':
        this.#app.language = message.code;
        break;
      case 'needDataFile':
        // That one comes unasked.
        if (message.name !== englishDictionary) {
          void this.#giveDataFile(message.name, fetchAndKeep);
        }
        break;
      case 'startJob':
        this.#jobs.start(message.order, message.blobs);
        break;
      case 'cancelJob':
        this.#jobs.cancel(message.id);
        break;
      case 'pickFile':
        void pickFile().then((file) => this.#answer(message.request, file));
        break;
      case 'exportFile':
        void exportFile(message.name, message.contents).then((file) => this.#answer(message.request, file));
        break;
      case 'paste':
        void this.#clipboard.paste().then((pasted) => this.#answer(message.request, pasted));
        break;
      case 'copy':
        void this.#clipboard.copy(message.text);
        break;
      case 'tookOver':
        this.#reload();
        break;
    }
  }

  #post(message: ToApp): void {
    this.#worker.postMessage(message);
  }

  #giveDataFile(name: string, fetchFile: (name: string) => Promise<ArrayBuffer>): Promise<void> {
    return this.#downloads.attempt(async () => {
      const bytes = await fetchFile(name);
      this.#worker.postMessage({ kind: 'dataFile', name, bytes } satisfies ToApp, [bytes]);
    });
  }

  #answer(request: number, given: File | string | null): void {
    const file = given === null ? null : this.#files.add(given);
    this.#app.send({ $type: 'FileAnswer', request, file, error: '', exists: false });
  }

  #play(effect: AnyView): void {
    if (effect.$type === 'Cue' || effect.$type === 'Music' || effect.$type === 'Volumes') {
      this.#sound.play(effect);
    } else if (effect.$type === 'Vibration' && hasBeenTouched()) {
      navigator.vibrate(effect.milliseconds);
    } else if (effect.$type === 'SiteRequest') {
      this.#obey(effect.command);
    }
  }

  #obey(command: SiteCommand): void {
    switch (command) {
      case SiteCommand.Install:
        this.#installer.prompt();
        break;
      case SiteCommand.Restart:
        void this.#offline.applyUpdate().then(() => this.#reload());
        break;
      case SiteCommand.RetryDownload:
        this.#downloads.retry();
        break;
      case SiteCommand.TakeOver:
        this.#post({ kind: 'takeOver' });
        break;
    }
  }

  #reload(): void {
    this.#guard.unsaved = false;
    location.reload();
  }
}
