import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { siteFolder } from '../support/site';

function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

function inlineScript(page: string): string {
  return /<script>(.*?)<\/script>/s.exec(page)?.[1] ?? '';
}

/** Copies the site as a release that changed every script would: their names end in '-later.js'. */
export function makeLaterVersion(folder: string): void {
  cpSync(siteFolder, folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const later = (name: string): string => name.replace(/\.js$/, '-later.js');
  const changes = new Map(scripts.map((name) => [name, later(name)]));
  const rewrite = (path: string): void => {
    const before = readFileSync(join(folder, path), 'utf8');
    let after = [...changes].reduce((text, [from, to]) => text.replaceAll(from, to), before);
    after = after.replace(hash(inlineScript(before)), hash(inlineScript(after)));
    writeFileSync(join(folder, path), after);
    // The service worker lists each file's checksums.
    changes.set(hash(before), hash(after));
    const revision = (text: string): string => createHash('md5').update(text).digest('hex');
    changes.set(revision(before), revision(after));
  };
  for (const name of scripts) {
    renameSync(join(folder, 'assets', name), join(folder, 'assets', later(name)));
    rewrite(`assets/${later(name)}`);
  }
  rewrite('index.html');
  rewrite('sw.js');
}
