import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

import { manifestIcons } from './icons.ts';
import { color, description } from './project.ts';

/** The manifest, and the service worker that host/site/offline_copy.ts registers. */
export function offline(siteFolder: string): Plugin[] {
  const integrityOf = (url: string): string =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(siteFolder, url)))
      .digest('base64')}`;

  return VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Parlor',
      short_name: 'Parlor',
      description,
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: color('ground'),
      theme_color: color('ground'),
      categories: ['games'],
      icons: manifestIcons,
    },
    workbox: {
      globPatterns: ['index.html', 'assets/*', 'icons/*'],
      // host/site/data_files.ts keeps these, once they are needed.
      globIgnores: ['assets/{en-1,es-*,fr-*}.{lexicon,dictionary}-*'],
      maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
      // So that ?game=chess is served offline too.
      ignoreURLParametersMatching: [/.*/],
      navigateFallback: null,
      // The first visit can then go on without a network.
      clientsClaim: true,
      // It would also delete the copies of other sites in folders below.
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
      // A host in the middle of an upload may give the files of two versions. They are refused.
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) })),
        }),
      ],
    },
  });
}
