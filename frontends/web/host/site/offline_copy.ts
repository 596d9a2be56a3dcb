// The service worker, which Workbox writes, keeps one whole version of the site. A newer one waits beside it.

import type { Downloads } from './downloads';
import type { PlatformState } from './platform_state';

const scope = new URL('.', location.href).href;
/** Workbox's own name for it. Its install skips the files that are there. */
const precacheName = `workbox-precache-v2-${scope}`;

/** Ends when `worker` has reached one of the states, and fails if it is dropped. */
function reaches(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((reached, dropped) => {
    const look = (): void => {
      if (states.includes(worker.state)) {
        reached();
      } else if (worker.state === 'redundant') {
        dropped(new Error('the service worker was dropped'));
      }
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

export class OfflineCopy {
  readonly #platform: PlatformState;
  #registration: ServiceWorkerRegistration | undefined;

  constructor(platform: PlatformState) {
    this.#platform = platform;
  }

  /** Fails if a file cannot be fetched or stored. Where the browser allows no copy, it does nothing. */
  async make(downloads: Downloads): Promise<void> {
    const copies = downloads.takeCopies();
    let cache: Cache;
    let registration: ServiceWorkerRegistration | undefined;
    try {
      cache = await caches.open(precacheName);
      registration = await navigator.serviceWorker.getRegistration(scope);
    } catch {
      return;
    }
    // A site in a folder above has a registration of its own.
    const existing = registration?.scope === scope && registration.active !== null;
    if (!registration || !existing) {
      await Promise.allSettled(copies.map(([url, response]) => cache.put(url, response)));
      registration = await navigator.serviceWorker.register('sw.js');
    }
    this.#registration = registration;
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    if (!worker) {
      throw new Error('the service worker was dropped');
    }
    await reaches(worker, 'activated');
    // The site may have been replaced between this page's download and the copy's.
    const isOlder = !existing && !(await cache.match(import.meta.url));
    this.#platform.set({ readyOffline: true, updateWaiting: isOlder });
    this.#watchForUpdates(registration);
  }

  /** Ends when a reload would give the newest version. */
  async applyUpdate(): Promise<void> {
    const waiting = this.#registration?.waiting;
    if (waiting) {
      waiting.postMessage({ type: 'SKIP_WAITING' });
      await reaches(waiting, 'activated').catch(() => undefined);
    }
  }

  /** An update that fails is not reported: this version is whole, and the next look tries again. */
  #watchForUpdates(registration: ServiceWorkerRegistration): void {
    const follow = (): void => {
      const newest = registration.waiting ?? registration.installing;
      if (newest) {
        reaches(newest, 'installed').then(
          () => this.#platform.set({ updateWaiting: true }),
          () => undefined,
        );
      }
    };
    const look = (): void => {
      if (!document.hidden && navigator.onLine) {
        registration.update().catch(() => undefined);
      }
    };
    registration.addEventListener('updatefound', follow);
    // The browser looks at each launch, but an installed app may stay open for weeks.
    addEventListener('visibilitychange', look);
    follow();
  }
}
