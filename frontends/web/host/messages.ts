// What passes between the page and its Workers.

import type * as views from '$generated/views';

export type Action =
  | views.Press
  | views.Choose
  | views.Edit
  | views.Pointer
  | views.KeyPress
  | views.Back
  | views.Scroll
  | views.ToggleFullScreen
  | views.Wake
  | views.JobEvent
  | views.FileAnswer
  | views.Saved
  | views.Dropped
  | views.PresenceChanged
  | views.Platform;

/** The page's address, with '' for what it does not give, and the window's bookmark after a reload. */
export interface LaunchOptions {
  game: string;
  seed: string;
  lang: string;
  challenge: string;
  chess: string;
  friend: string;
  /** Without its query, for links that lead back. */
  address: string;
  bookmark: string | null;
}

/** The files that the player has picked or dropped, and those on the shelf, by handle. */
export type Blobs = Map<string, Blob>;

/** The handle of what was unpacked last. */
export const unpackedHandle = 'unpacked';

export type ToApp =
  | { kind: 'start'; module: WebAssembly.Module; launch: LaunchOptions; platform: views.Platform }
  | { kind: 'action'; action: Action }
  | { kind: 'file'; handle: string; blob: Blob }
  | { kind: 'dataFile'; name: string; bytes: ArrayBuffer }
  | { kind: 'rest'; module: WebAssembly.Module }
  | { kind: 'takeOver' };

export type FromApp =
  /** `handled` counts the page's actions so far. `inOtherTab` is whether another tab has the player's data. */
  | { kind: 'update'; json: string; handled: number; inOtherTab: boolean }
  | { kind: 'language'; code: string }
  | { kind: 'needDataFile'; name: string }
  | { kind: 'startJob'; order: views.JobOrder; blobs: Blobs }
  | { kind: 'cancelJob'; id: number }
  | { kind: 'pickFile'; request: number }
  | { kind: 'exportFile'; request: number; name: string; contents: Blob }
  | { kind: 'paste'; request: number }
  | { kind: 'copy'; text: string }
  /** The other tab has let go of the player's data. */
  | { kind: 'tookOver' };

export type ToJob =
  | { kind: 'start'; module: WebAssembly.Module }
  | { kind: 'run'; order: views.JobOrder; blobs: Blobs; rest: WebAssembly.Module | undefined };

/** A Blob is what the job has unpacked. */
export type FromJob = views.JobEvent | Blob;

/** For the mixer's AudioWorklet. */
export type SoundEffect = views.Cue | views.Music | views.Volumes;
