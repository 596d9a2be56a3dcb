import { readdirSync } from 'node:fs';

import type { Plugin } from 'vite';

import { projectPath, readText } from './project.ts';

/** Copies in the notices and licences that must go with the site. */
export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle() {
      const licences = readdirSync(projectPath('licenses')).map((name) => `licenses/${name}`);
      for (const fileName of ['LICENSE', 'THIRD_PARTY_NOTICES.md', ...licences]) {
        this.emitFile({ type: 'asset', fileName, source: readText(fileName) });
      }
    },
  };
}
