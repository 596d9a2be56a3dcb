<!-- One line of a menu: a large light word, and perhaps a remark below it. -->
<script lang="ts">
  import type { Control } from '$generated/views';

  import Fit from '../Fit.svelte';
  import { shape } from '../shape.svelte';
  import { labelOf } from './label';
  import Pressable from './Pressable.svelte';

  /** `size` is in pixels. */
  const { control, size }: { control: Control; size?: number } = $props();
  const usualSize = $derived(shape.compact ? shape.length('headlineSize') : shape.dp(36));
</script>

<Pressable {control}>
  <span class="link">
    <span class="heading" style:font-size="{size ?? usualSize}px"><Fit text={labelOf(control)} /></span>
    {#if control.detail}
      <span class="caption elided">{control.detail}</span>
    {/if}
  </span>
</Pressable>

<style>
  .link {
    display: grid;
    padding: var(--hairline) var(--gap);
  }
  .caption {
    margin-top: calc(-1 * var(--hairline));
    color: var(--accent);
    font-weight: 600;
  }
</style>
