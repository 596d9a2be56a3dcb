<script lang="ts">
  import type { GridBlock } from '$generated/views';

  import { shape } from '../shape.svelte';
  import Blocks from './Blocks.svelte';

  const { view }: { view: GridBlock } = $props();
</script>

<div class="even" style:--columns={shape.wide && !shape.compact ? 2 : 1}><Blocks of={view.blocks} /></div>
