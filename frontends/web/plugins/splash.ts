import { createHash } from 'node:crypto';

import { type Plugin, type Rolldown, transformWithOxc } from 'vite';

import { type Sentence, sentences, type Translations } from '../host/sentences.ts';
import { color, description, readText } from './project.ts';

/** How a content security policy names what is written in the page. */
function policyHash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function inEveryLanguage(translations: Translations, sentence: Sentence): string {
  return Object.entries(translations)
    .map(([code, words]) => {
      const text = words[sentence].replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      return `<span lang="${code}">${text}</span>`;
    })
    .join('');
}

async function bootScript(bundle: Rolldown.OutputBundle): Promise<string> {
  const find = (pattern: RegExp): string => {
    const [name, ...others] = Object.keys(bundle).filter((each) => pattern.test(each));
    if (name === undefined || others.length > 0) {
      throw new Error(`the build must have exactly one file like ${pattern.source}`);
    }
    return `./${name}`;
  };
  const files = { style: find(/\.css$/), script: find(/\/index-.*\.js$/), wasm: find(/\/parlor-.*\.wasm$/) };
  const source = readText('frontends/web/shell/splash/boot.ts');
  const { code } = await transformWithOxc(source, 'boot.ts', { target: 'es2015' });
  return `var FILES = ${JSON.stringify(files)};\n${code}`;
}

/** Makes index.html paint with no other file. Its own script then fetches those that Vite would have linked. */
export function splash(translations: Translations): Plugin {
  return {
    name: 'splash',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle }) {
        const script = await bootScript(bundle ?? {});
        const style = readText('frontends/web/shell/splash/splash.css').replace(
          /var\(--([\w-]+)\)/g,
          (_, name: string) => color(name),
        );
        const parts: Partial<Record<string, string>> = {
          boot: `<script>${script}</script>`,
          scriptHash: policyHash(script),
          styleHash: policyHash(style),
          ground: color('ground'),
          description,
        };
        for (const name of Object.keys(sentences) as Sentence[]) {
          parts[name] = inEveryLanguage(translations, name);
        }
        return html
          .replace(/<script type="module".*?<\/script>/, '')
          .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
          .replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole);
      },
    },
  };
}
