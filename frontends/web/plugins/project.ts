// What the build reads from the rest of the project.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** `relative` starts at the project's root. */
export function projectPath(relative: string): string {
  return fileURLToPath(new URL(`../../../${relative}`, import.meta.url));
}

export function readText(relative: string): string {
  return readFileSync(projectPath(relative), 'utf8');
}

const { colors } = JSON.parse(readText('assets/tokens.json')) as { colors: Partial<Record<string, string>> };

/** `name` is as in CSS, such as 'rose-fill'. */
export function color(name: string): string {
  const value = colors[name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())];
  if (value === undefined) {
    throw new Error(`there is no colour named ${name}`);
  }
  return value;
}

export const description = 'WordMonger and Chess. They work offline, need no account and show no ads.';
