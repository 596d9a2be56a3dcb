<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  import type { Control } from '$generated/views';

  import Fit from '../Fit.svelte';
  import { labelOf } from './label';
  import Pressable from './Pressable.svelte';

  const { control, fill, children, ...rest }: { control: Control; fill?: string } & HTMLButtonAttributes =
    $props();
</script>

<Pressable {control} fill={fill ?? (control.primary ? 'var(--accent-fill)' : 'var(--raised)')} {...rest}>
  {#if children}{@render children()}{:else}
    <span class={['label', { primary: control.primary }]}><Fit text={labelOf(control)} /></span>{/if}
</Pressable>

<style>
  .label {
    display: block;
    padding-inline: var(--gap);
    text-align: center;
  }
  .primary {
    color: var(--accent-ink);
    font-weight: 600;
  }
</style>
