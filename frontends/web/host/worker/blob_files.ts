import type { Blobs } from '../messages';

export interface FileCalls {
  /** -1 if there is no such file. */
  size(handle: string): number;
  /** Null if the file has been changed or removed since it was picked. */
  read(handle: string, offset: number, length: number): ArrayBuffer | null;
}

export function blobFiles(blobs: Blobs): FileCalls {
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
  };
}
