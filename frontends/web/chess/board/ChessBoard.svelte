<!-- A board as a picture. In a column of blocks it leaves room for the others. -->
<script lang="ts">
  import type { ChessBoard } from '$generated/views';
  import { shape } from '$kit/shape.svelte';

  import SizedBoard from './SizedBoard.svelte';

  const { view }: { view: ChessBoard } = $props();
</script>

<div class={{ metal: view.metal }} style:--tallest="{8 * Math.floor((shape.height * 0.47) / 8)}px">
  <SizedBoard {view} />
</div>

<style>
  :global(.column) > div {
    align-self: center;
    width: min(100%, var(--tallest));
  }
  /* Its pieces and its edge reach past the squares. */
  :global(.column) > .metal {
    margin-block: var(--gap);
  }
</style>
