import { Tone } from '$generated/views';

const colors = {
  [Tone.Usual]: undefined,
  [Tone.Strong]: 'var(--text)',
  [Tone.Accent]: 'var(--accent)',
  [Tone.Warning]: 'var(--amber)',
  [Tone.Good]: 'var(--green)',
};

/** Undefined for the usual tone, which leaves a style as it is. */
export function toned(tone: Tone): string | undefined {
  return colors[tone];
}
