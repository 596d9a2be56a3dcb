/** Throws unless `response` is the file. Some hosts answer with a page for one that they lack. */
export function checked(url: string, response: Response): Response {
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) {
    throw new Error(`${url} could not be downloaded`);
  }
  return response;
}

/** The page's own downloads, and those that failed and wait for another try. */
export class Downloads {
  onChange: (anyFailed: boolean) => void = () => undefined;
  readonly #failed = new Set<() => Promise<unknown>>();
  readonly #copies = new Map<string, Response>();

  constructor() {
    addEventListener('online', () => this.retry());
  }

  async get(url: string, started = fetch(url)): Promise<Response> {
    const response = checked(url, await started);
    if ('serviceWorker' in navigator && !navigator.serviceWorker.controller) {
      this.#copies.set(url, response.clone());
    }
    return response;
  }

  /** What has been downloaded since the last call, by address. */
  takeCopies(): [string, Response][] {
    const copies = [...this.#copies];
    this.#copies.clear();
    return copies;
  }

  /** If `task` fails, `retry` runs it again. */
  async attempt(task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch {
      this.#failed.add(task);
      this.onChange(true);
    }
  }

  /** In order, since the offline copy comes last and takes what the others fetched. */
  retry(): void {
    const tasks = [...this.#failed];
    this.#failed.clear();
    this.onChange(false);
    void tasks.reduce((before, task) => before.then(() => this.attempt(task)), Promise.resolve());
  }
}
