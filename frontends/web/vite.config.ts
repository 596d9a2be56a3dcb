import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

import { icons } from './plugins/icons.ts';
import { notices } from './plugins/notices.ts';
import { offline } from './plugins/offline.ts';
import { projectPath } from './plugins/project.ts';
import { splash } from './plugins/splash.ts';
import { readTranslations } from './plugins/translations.ts';

const siteFolder = projectPath('build/web/site');
const translations = readTranslations();

export default defineConfig({
  // Every address is relative, so that the site works from any folder.
  base: './',
  plugins: [
    svelte({ configFile: false, compilerOptions: { runes: true } }),
    splash(translations),
    icons(),
    notices(),
    offline(siteFolder),
  ],
  define: { TRANSLATIONS: translations },
  resolve: {
    alias: {
      $generated: projectPath('build/web/generated'),
      $host: projectPath('frontends/web/host'),
      $kit: projectPath('frontends/web/kit'),
    },
  },
  worker: { format: 'es' },
  build: {
    outDir: siteFolder,
    emptyOutDir: true,
    // All the art together is smaller than the requests for it would be. The scenes are large, and one is enough to start.
    assetsInlineLimit: (file) => file.endsWith('.svg') && !file.includes('/scenes/'),
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Chromium then compiles the whole script as it arrives, and not each function while a screen is drawn.
      output: { postBanner: '//# allFunctionsCalledOnLoad' },
    },
  },
  preview: { host: '127.0.0.1' },
});
