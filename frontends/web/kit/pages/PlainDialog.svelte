<script lang="ts">
  import type { PlainDialog } from '$generated/views';

  import Blocks from '../blocks/Blocks.svelte';
  import Dialog from './Dialog.svelte';

  const { view }: { view: PlainDialog } = $props();
</script>

<Dialog title={view.title} message={view.message} buttons={view.buttons} aside={view.aside}>
  <Blocks of={view.blocks} />
</Dialog>
