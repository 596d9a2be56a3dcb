import type { Control } from '$generated/views';

import { shape } from '../shape.svelte';

export function labelOf(control: Control): string {
  return (shape.wide ? '' : control.shortLabel) || control.label;
}
