<!-- A button under the board, with its icon before its label where both fit. -->
<script lang="ts">
  import type { Control } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Button from '$kit/controls/Button.svelte';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';

  const { control }: { control: Control } = $props();
</script>

{#if control.icon && !shape.compact}
  <Button {control}>
    <span class="both">
      <span><Fit text={control.label} /></span>
      <Art name={control.icon} size="{shape.dp(20)}px" />
    </span>
  </Button>
{:else}
  <Button {control} />
{/if}

<style>
  /* An icon that does not fit wraps out of sight. */
  .both {
    display: flex;
    flex-flow: row-reverse wrap;
    align-items: center;
    justify-content: center;
    gap: var(--target) var(--tight);
    height: 1.4em;
    padding-inline: var(--tight);
    overflow: hidden;
  }
</style>
