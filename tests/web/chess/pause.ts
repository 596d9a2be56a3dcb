import type { Page } from '@playwright/test';

/**
 * Keeps the Workers' messages from the page from the moment that `selector` first matches, until the returned function
 * is called. Call it before the site is opened.
 */
export async function pauseWorkersAt(page: Page, selector: string): Promise<() => Promise<void>> {
  await page.addInitScript((wanted) => {
    const held: (() => void)[] = [];
    let resumed = false;
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener('message', (event: MessageEvent<unknown>) => {
          if (!resumed && document.querySelector(wanted)) {
            event.stopImmediatePropagation();
            held.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
          }
        });
      }
    };
    addEventListener('resume-workers', () => {
      resumed = true;
      held.splice(0).forEach((deliver) => deliver());
    });
  }, selector);
  return async () => {
    await page.evaluate(() => dispatchEvent(new Event('resume-workers')));
  };
}
