import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const projectFolder = fileURLToPath(new URL('../../..', import.meta.url));
export const siteFolder = join(projectFolder, 'build/web/site');

const folder = '/some/folder/';
const types: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The plainest static host: a subfolder on loopback, with no header but the type. */
export class Site {
  /** Where the files come from. */
  root = siteFolder;
  /** A file whose name it accepts is answered with an error. */
  fails: (name: string) => boolean = () => false;
  /** A file whose name it accepts is never answered. */
  stalls: (name: string) => boolean = () => false;
  /** Whether it compresses with gzip, as real hosts do. */
  compresses = false;
  readonly requested: string[] = [];

  readonly #packedFiles = new Map<string, Buffer>();
  readonly #server = createServer((request, response) => {
    const path = new URL(request.url ?? '', this.url).pathname;
    const name = path.slice(folder.length) || 'index.html';
    this.requested.push(name);
    if (this.stalls(name)) {
      return;
    }
    if (!path.startsWith(folder) || this.fails(name)) {
      response.writeHead(503).end();
      return;
    }
    readFile(join(this.root, name)).then(
      (bytes) =>
        response
          .writeHead(200, {
            'Content-Type': types[extname(name)] ?? 'application/octet-stream',
            ...(this.compresses && { 'Content-Encoding': 'gzip' }),
          })
          .end(this.compresses ? this.#packed(name, bytes) : bytes),
      () => response.writeHead(404).end(),
    );
  });
  url = '';

  #packed(name: string, bytes: Buffer): Buffer {
    const packed = this.#packedFiles.get(name) ?? gzipSync(bytes);
    this.#packedFiles.set(name, packed);
    return packed;
  }

  async start(): Promise<void> {
    await new Promise<void>((started) => this.#server.listen(0, '127.0.0.1', started));
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${folder}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

export function desktopProgram(name: string): string {
  return join(process.env.PARLOR_BIN ?? join(projectFolder, 'build/release/bin'), name);
}
