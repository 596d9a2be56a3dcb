<!-- A button that shows its control's icon, or else `icon`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  import type { Control } from '$generated/views';

  import Art from '../Art.svelte';
  import Pressable from './Pressable.svelte';

  interface Props extends HTMLButtonAttributes {
    control?: Control;
    icon?: string;
    fill?: string;
  }

  const { control, icon, ...rest }: Props = $props();
</script>

<Pressable {control} {...rest}>
  <span><Art name={icon ?? control?.icon ?? ''} size="var(--icon)" /></span>
</Pressable>

<style>
  span {
    display: grid;
    place-content: center;
  }
</style>
