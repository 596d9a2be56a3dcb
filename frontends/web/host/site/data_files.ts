// WordMonger's lexicons and dictionaries, the chess networks, Learn's material and the catalogues. The
// offline copy has all but the older and the foreign words. Those are kept in a cache beside it, once they are needed.

import { checked } from './downloads';

const folder = import.meta.glob<string>('$generated/data/*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
});

export const englishDictionary = 'en-2.dictionary';
export const networks = ['intuition.weights', 'calculation.weights', 'engine.weights'];

/** The address of a file such as 'es-2.lexicon'. It changes with the contents. */
export function dataFileUrl(name: string): string {
  const url = Object.entries(folder).find(([path]) => path.endsWith(`/${name}.bin`))?.[1];
  if (url === undefined) {
    throw new Error(`the site has no ${name}`);
  }
  return url;
}

/** Undefined where the browser allows no cache. Sites in other folders have their own. */
async function openCache(url: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`parlor-words-${new URL('.', url).href}`);
  } catch {
    return undefined;
  }
}

/** Replaces what an earlier version of the site kept under this name. */
async function keep(cache: Cache, name: string, bytes: ArrayBuffer): Promise<void> {
  const earlier = (await cache.keys()).filter(({ url }) => url.includes(`/${name}-`));
  await Promise.all(earlier.map((request) => cache.delete(request)));
  await cache.put(dataFileUrl(name), new Response(bytes));
}

export async function fetchAndKeep(name: string): Promise<ArrayBuffer> {
  const url = dataFileUrl(name);
  const cache = /\.(lexicon|dictionary)$/.test(name) ? await openCache(url) : undefined;
  const kept = await cache?.match(url);
  if (kept) {
    return kept.arrayBuffer();
  }
  const bytes = await checked(url, await fetch(url)).arrayBuffer();
  if (cache) {
    // With a full disk it can still be played now.
    await keep(cache, name, bytes).catch(() => undefined);
  }
  return bytes;
}
