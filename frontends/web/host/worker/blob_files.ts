import { type Blobs, unpackedHandle } from '../messages';
import type { unpack, UnpackTerms } from './unpack';

/** `FileReader` and `Encodings`, as src/host/file.hpp describes them. */
export interface FileCalls {
  /** -1 if there is no such file. */
  size(handle: string): number;
  /** Null if the file has been changed or removed since it was picked. */
  read(handle: string, offset: number, length: number): ArrayBuffer | null;
  unpack(handle: string, terms: UnpackTerms): { handle: string; bytes: number; fault: string };
  detect(sample: Uint8Array): string;
  decode(bytes: Uint8Array, encoding: string): string | null;
}

/** What only some jobs need, and is fetched for them. */
export interface FileLibraries {
  unpack?: typeof unpack;
  detect?: FileCalls['detect'];
}

export function blobFiles(blobs: Blobs, libraries: FileLibraries = {}): FileCalls {
  return {
    size: (handle) => blobs.get(handle)?.size ?? -1,
    read(handle, offset, length) {
      const piece = blobs.get(handle)?.slice(offset, offset + length);
      try {
        return piece ? new FileReaderSync().readAsArrayBuffer(piece) : null;
      } catch {
        return null;
      }
    },
    unpack(handle, terms) {
      const packed = blobs.get(handle);
      if (!packed || !libraries.unpack) {
        throw new Error('the file cannot be unpacked here');
      }
      const { blob, fault } = libraries.unpack(packed, terms);
      blobs.set(unpackedHandle, blob);
      return { handle: unpackedHandle, bytes: blob.size, fault };
    },
    detect: (sample) => libraries.detect?.(sample) ?? '',
    decode(bytes, encoding) {
      try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
      } catch {
        return null;
      }
    },
  };
}
