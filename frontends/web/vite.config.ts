import { fileURLToPath } from 'node:url';

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  // Every address is relative, so that the site works from any folder.
  base: './',
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } })],
  resolve: {
    alias: { $generated: path('../../build/web/generated'), $host: path('host'), $kit: path('kit') },
  },
  worker: { format: 'es' },
  build: {
    outDir: path('../../build/web/site'),
    emptyOutDir: true,
    // All the art together is smaller than the requests for it would be.
    assetsInlineLimit: (file) => file.endsWith('.svg'),
    reportCompressedSize: false,
  },
  preview: { host: '127.0.0.1' },
});
