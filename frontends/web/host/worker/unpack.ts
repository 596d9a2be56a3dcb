import { Gunzip, Unzip, UnzipInflate } from 'fflate';
import { Decompress } from 'fzstd';
import bitIterator from 'unbzip2-stream/lib/bit_iterator.js';
import bzip2 from 'unbzip2-stream/lib/bzip2.js';

/** As src/host/packing.hpp describes them. */
export interface UnpackTerms {
  packing(): 'gzip' | 'bzip2' | 'zstd' | 'zip';
  wants(path: string): boolean;
  /** Whether a file is made. Otherwise the bytes go to `take`. */
  keeps(): boolean;
  take(bytes: Uint8Array): void;
  goOn(read: number, unpacked: number): boolean;
}

/** Small, since a piece may grow a thousand times. */
const pieceBytes = 2 ** 16;
/** What has come out is moved to a Blob, which the browser may keep on disk, once there is this much. */
const heldBytes = 2 ** 23;

class Stopped extends Error {}

/** One file on its way through a library. */
class Unpacking {
  readonly terms: UnpackTerms;
  readonly #packed: Blob;
  readonly #blobs: Blob[] = [];
  #held: Uint8Array<ArrayBuffer>[] = [];
  #read = 0;
  #unpacked = 0;
  #moved = 0;

  constructor(packed: Blob, terms: UnpackTerms) {
    this.#packed = packed;
    this.terms = terms;
  }

  get size(): number {
    return this.#packed.size;
  }

  get hasOutput(): boolean {
    return this.#unpacked > 0;
  }

  get output(): Blob {
    return new Blob([...this.#blobs, ...this.#held]);
  }

  readonly read = (): Uint8Array => {
    if (this.#read === this.size) {
      throw new Error('it ends too soon');
    }
    const piece = new FileReaderSync().readAsArrayBuffer(
      this.#packed.slice(this.#read, this.#read + pieceBytes),
    );
    this.#read += piece.byteLength;
    return new Uint8Array(piece);
  };

  readonly write = (bytes: Uint8Array): void => {
    if (this.terms.keeps()) {
      this.#held.push(bytes.slice());
    } else {
      this.terms.take(bytes);
    }
    this.#unpacked += bytes.length;
    if (this.#unpacked - this.#moved >= heldBytes) {
      this.#blobs.push(new Blob(this.#held));
      this.#held = [];
      this.#moved = this.#unpacked;
    }
    if (!this.terms.goOn(this.#read, this.#unpacked)) {
      throw new Stopped();
    }
  };

  feed(library: { push(piece: Uint8Array, final: boolean): unknown }): void {
    while (this.#read < this.size) {
      library.push(this.read(), this.#read === this.size);
    }
  }
}

function unzip(file: Unpacking): void {
  let started = 0;
  let finished = 0;
  const archive = new Unzip((member) => {
    const wanted = file.terms.wants(member.name);
    if (wanted && file.hasOutput) {
      file.write(new TextEncoder().encode('\n\n'));
    }
    member.ondata = (error, bytes, final) => {
      if (error) {
        throw error;
      }
      finished += Number(final);
      if (wanted) {
        file.write(bytes);
      }
    };
    // A member that is not started is kept in memory.
    ++started;
    member.start();
  });
  archive.register(UnzipInflate);
  file.feed(archive);
  if (started === 0 || finished < started) {
    throw new Error('it ends too soon');
  }
}

function bunzip(file: Unpacking): void {
  const bits = bitIterator(file.read);
  const piece = new Uint8Array(pieceBytes);
  let length = 0;
  const flush = (): void => {
    file.write(piece.subarray(0, length));
    length = 0;
  };
  const put = (byte: number): void => {
    piece[length++] = byte;
    if (length === pieceBytes) {
      flush();
    }
  };
  while (bits.bytesRead < file.size) {
    const block = new Int32Array(100_000 * bzip2.header(bits));
    for (let checksum: number | null = 0; checksum !== null; flush()) {
      checksum = bzip2.decompress(bits, put, block, block.length, checksum);
    }
  }
}

const unpackers = {
  gzip: (file: Unpacking) => file.feed(new Gunzip(file.write)),
  zstd: (file: Unpacking) => file.feed(new Decompress(file.write)),
  zip: unzip,
  bzip2: bunzip,
};

/** What came out of `packed`, and why the rest did not, if any did not. */
export function unpack(packed: Blob, terms: UnpackTerms): { blob: Blob; fault: string } {
  const file = new Unpacking(packed, terms);
  let fault = '';
  try {
    unpackers[terms.packing()](file);
  } catch (error) {
    if (!(error instanceof Error)) {
      throw error;
    }
    fault = error instanceof Stopped ? '' : error.message;
  }
  return { blob: file.output, fault };
}
