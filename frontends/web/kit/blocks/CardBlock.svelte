<script lang="ts">
  import type { CardBlock } from '$generated/views';

  import { toned } from '../tone';
  import Blocks from './Blocks.svelte';

  const { view }: { view: CardBlock } = $props();
</script>

<div class="card" style:--edge={toned(view.tone) ?? 'var(--line)'}><Blocks of={view.blocks} /></div>
