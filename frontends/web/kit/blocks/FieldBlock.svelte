<script lang="ts">
  import type { FieldBlock } from '$generated/views';

  import TextField from '../controls/TextField.svelte';
  import { speech } from '../speech.svelte';

  const { view }: { view: FieldBlock } = $props();
  const warning = $derived(view.warning);

  $effect(() => speech.say(warning));
</script>

<div>
  <TextField field={view} />
  {#if warning}<p class="paragraph">{warning}</p>{/if}
</div>

<style>
  p {
    margin-top: var(--hairline);
    color: var(--amber);
    font-size: var(--caption-size);
  }
</style>
