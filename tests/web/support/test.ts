import { test as base, expect } from '@playwright/test';

import { Player } from './player';
import { Site } from './site';

interface Fixtures {
  site: Site;
  player: Player;
  /** A test that breaks something on purpose lists the errors that the browser then reports. */
  expectedErrors: RegExp[];
}

/** A test on a site and a profile of its own. Any console error, or request to another host, fails it. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  expectedErrors: [
    async ({ context, site }, use) => {
      const errors: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') {
          errors.push(message.text());
        }
      });
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      context.on('request', (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(site.url)) {
          errors.push(`a request for ${request.url()}`);
        }
      });
      const expected: RegExp[] = [];
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  player: ({ page, site }, use) => use(new Player(page, site.url)),
});

export { expect };
