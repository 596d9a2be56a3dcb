import type { Component } from 'svelte';

import type { AnyView } from '$generated/views';

export type Drawing = Component<{ view: AnyView }>;

const drawings = new Map<string, Drawing>();

/** `files` are components by path. */
export function addDrawings(files: Record<string, Drawing>): void {
  for (const [path, drawing] of Object.entries(files)) {
    const name = path.slice(path.lastIndexOf('/') + 1, -'.svelte'.length);
    if (drawings.has(name)) {
      throw new Error(`two components are named ${name}`);
    }
    drawings.set(name, drawing);
  }
}

export function drawingOf(view: AnyView): Drawing {
  const drawing = drawings.get(view.$type.replace(/View$/, ''));
  if (!drawing) {
    throw new Error(`nothing draws a ${view.$type}`);
  }
  return drawing;
}
