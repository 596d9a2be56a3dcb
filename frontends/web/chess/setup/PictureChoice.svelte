<!-- As the kit's Choice, whose look it shares, with its children in place of the label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Control } from '$generated/views';
  import Pressable from '$kit/controls/Pressable.svelte';

  const { control, children }: { control: Control; children: Snippet } = $props();
</script>

<Pressable
  {control}
  class="choice"
  role="radio"
  aria-checked={control.chosen}
  fill={control.chosen ? 'var(--line)' : 'var(--raised)'}
>
  {@render children()}
</Pressable>
