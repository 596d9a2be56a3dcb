// The module that frontends/web/bridge builds, and what it calls back. Structs cross as JSON.

import create from '$generated/parlor.mjs';
import type { Obstacle } from '$generated/views';

import type { LaunchOptions } from '../messages';
import type { FileCalls } from './blob_files';
import type { Change, Row } from './database';
import type { FormatCalls } from './formats';

/** `Host`, as src/host/host.hpp describes it. Dates are in seconds, and uptime in milliseconds. */
export interface HostCalls {
  now(): number;
  utcOffset(time: number): number;
  uptime(): number;
  wakeAt(time: number | null): void;
  /** 32 bits. */
  entropy(): number;
  startJob(order: string): void;
  cancelJob(id: number): void;
  save(transaction: number, changes: Change[]): void;
  pickFile(request: number, kind: string): void;
  exportFile(request: number, kind: string, name: string, contents: Uint8Array<ArrayBuffer>): void;
  paste(request: number): void;
  copy(text: string): void;
  formats: FormatCalls;
  files: FileCalls;
}

export interface WasmApp {
  dispatch(action: string): void;
  takeUpdate(): string;
}

export interface Wasm {
  App: new (
    host: HostCalls,
    launch: LaunchOptions & { platform: string },
    rows: Row[],
    obstacle: Obstacle,
  ) => WasmApp;
  runJob(order: string, files: FileCalls, onProgress: (progress: string) => void): string;
  onDataFileNeeded(ask: (name: string) => void): void;
  addDataFile(name: string, bytes: ArrayBuffer): void;
}

export function instantiate(module: WebAssembly.Module): Promise<Wasm> {
  return create({
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(module, imports);
      done(instance);
      return instance.exports;
    },
  }) as Promise<Wasm>;
}
