declare module '$generated/parlor.mjs' {
  type Instantiate = (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ) => WebAssembly.Exports;

  export default function create(options: { instantiateWasm: Instantiate }): Promise<unknown>;
}

/** Only Workers have it. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
