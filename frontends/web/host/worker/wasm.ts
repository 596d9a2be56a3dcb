// The module that frontends/web/bridge builds, and what it calls back. Structs cross as JSON.

import create from '$generated/parlor.mjs';
import restUrl from '$generated/rest.wasm?url';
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

let rest: WebAssembly.Module | undefined;

/** The functions that frontends/web/split-module left out, once the page has them. */
export function provideRest(module: WebAssembly.Module | undefined): void {
  rest ??= module;
}

/** For what a call cannot go on without, so it blocks the Worker. */
export function fetchAtOnce(url: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.responseType = 'arraybuffer';
  request.send();
  if (request.status !== 200 || request.getResponseHeader('Content-Type')?.startsWith('text/html')) {
    throw new Error(`${url} could not be downloaded`);
  }
  return request.response as ArrayBuffer;
}

export function instantiate(module: WebAssembly.Module): Promise<Wasm> {
  return create({
    instantiateWasm(imports, done) {
      // Each stands in the function table, at the place that it is named after, until the rest takes that place.
      const standIn =
        (place: number) =>
        (...values: unknown[]): unknown => {
          new WebAssembly.Instance(rest ?? new WebAssembly.Module(fetchAtOnce(restUrl)), {
            primary: instance.exports,
          });
          const table = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Table);
          return (table?.get(place) as (...values: unknown[]) => unknown)(...values);
        };
      const placeholder = new Proxy({}, { get: (_target, name) => standIn(Number(name)) });
      const instance = new WebAssembly.Instance(module, { ...imports, placeholder });
      done(instance);
      return instance.exports;
    },
  }) as Promise<Wasm>;
}
