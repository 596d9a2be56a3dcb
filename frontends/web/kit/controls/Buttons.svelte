<!-- Controls as buttons of equal width. -->
<script lang="ts">
  import type { Control } from '$generated/views';

  import Button from './Button.svelte';

  const { of }: { of: readonly Control[] } = $props();
</script>

{#if of.length > 0}
  <div class="even" style:--columns={of.length}>
    {#each of as control (control.key)}
      <Button {control} />
    {/each}
  </div>
{/if}
