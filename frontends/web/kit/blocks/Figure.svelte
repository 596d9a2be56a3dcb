<!-- A large value over the name of what it measures. -->
<script lang="ts">
  import Fit from '../Fit.svelte';

  interface Props {
    name: string;
    value: string;
    color?: string;
    size?: string;
  }

  const { name, value, color, size = 'var(--headline-size)' }: Props = $props();
</script>

<div role="img" aria-label="{name}, {value}">
  <div class="heading" style:color style:font-size={size}><Fit text={value} /></div>
  <div class="caption">{name}</div>
</div>

<style>
  .caption {
    margin-top: calc(-1 * var(--hairline));
    overflow-wrap: anywhere;
  }
</style>
