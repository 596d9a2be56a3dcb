import { defineConfig } from '@playwright/test';

import { chromiumOptions } from './support/chromium';

export default defineConfig({
  outputDir: '../../build/web/test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Generous, since nothing here measures speed and the machine may be busy.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-US',
    timezoneId: 'UTC',
    actionTimeout: 30_000,
  },
});
