<!-- One of several options, of which one is chosen. Any children take the place of its label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Control } from '$generated/views';

  import Button from './Button.svelte';

  const { control, children }: { control: Control; children?: Snippet } = $props();
</script>

<Button
  {control}
  {children}
  class="choice"
  role="radio"
  aria-checked={control.chosen}
  fill={control.chosen ? 'var(--line)' : 'var(--raised)'}
/>

<style>
  :global(.choice[aria-checked='true']::after) {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: var(--tight);
    background: var(--accent);
  }
</style>
