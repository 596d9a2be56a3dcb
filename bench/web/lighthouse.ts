// Lighthouse's usual mobile run on a first visit, with the files compressed by gzip.

import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { chromiumOptions } from '../../tests/web/support/chromium.ts';
import { Site } from '../../tests/web/support/site.ts';

interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<string, { displayValue: string }>;
}

const runs = 5;
const metrics = [
  'first-contentful-paint',
  'largest-contentful-paint',
  'speed-index',
  'total-blocking-time',
  'cumulative-layout-shift',
];

const site = new Site();
site.compresses = true;
await site.start();
// So that the server does not compress while the page is being timed.
for (const name of readdirSync(join(site.root, 'assets'))) {
  await (await fetch(`${site.url}assets/${name}`)).arrayBuffer();
}
const { executablePath, args } = chromiumOptions();
const flags = [
  '--headless',
  '--disable-background-networking',
  ...args,
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
console.log('Lighthouse, mobile (aims: 90 for performance, 100 for accessibility)');
try {
  for (let run = 0; run < runs; ++run) {
    // It is large and only used here, so it is fetched on demand.
    const { stdout } = await promisify(execFile)(
      'npx',
      [
        '--yes',
        'lighthouse@13.8.0',
        site.url,
        '--quiet',
        '--output=json',
        '--no-enable-error-reporting',
        '--only-categories=performance,accessibility',
        `--chrome-flags=${flags.join(' ')}`,
      ],
      { env: { ...process.env, CHROME_PATH: executablePath }, maxBuffer: 1 << 26 },
    );
    const { categories, audits } = JSON.parse(stdout) as Report;
    const scores = Object.entries(categories).map(
      ([name, { score }]) => `${name} ${Math.round(100 * score)}`,
    );
    console.log(
      `  ${scores.join(', ')}; ${metrics.map((name) => `${name} ${audits[name].displayValue}`).join(', ')}`,
    );
  }
} finally {
  site.stop();
}
