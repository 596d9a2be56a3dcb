// The parts of unbzip2-stream that need nothing of Node's.

declare module 'unbzip2-stream/lib/bit_iterator.js' {
  export interface Bits {
    bytesRead: number;
  }
  export default function bitIterator(nextPiece: () => Uint8Array): Bits;
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  import type { Bits } from 'unbzip2-stream/lib/bit_iterator.js';

  const bzip2: {
    /** Gives the size of the stream's blocks, in hundreds of thousands of bytes. */
    header(bits: Bits): number;
    /** Unpacks one block. Gives the stream's checksum so far, or null at its end. */
    decompress(
      bits: Bits,
      put: (byte: number) => void,
      block: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}
