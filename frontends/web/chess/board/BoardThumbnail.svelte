<!-- The small board at the start of a list's row, or a shield if there is none. -->
<script lang="ts">
  import type { ChessBoard } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  import SizedBoard from './SizedBoard.svelte';

  const { view }: { view: ChessBoard | null } = $props();
  const size = $derived(`${8 * shape.dp(shape.compact ? 10 : shape.wide ? 16 : 13)}px`);
</script>

<div class="thumbnail" style:width={size} style:height={size}>
  {#if view}
    <SizedBoard {view} />
  {:else}
    <div class="absent"><Art name="chess/shield-on" size="var(--target)" /></div>
  {/if}
</div>

<style>
  .thumbnail {
    flex: none;
    overflow: clip;
    background: var(--raised);
  }
  /* Clear of the row's focus ring. */
  :global(.keyboard :focus) .thumbnail {
    clip-path: inset(calc(2 * var(--hairline)) 0 calc(2 * var(--hairline)) calc(2 * var(--hairline)));
  }
  .absent {
    display: grid;
    place-content: center;
    height: 100%;
    opacity: 0.5;
  }
</style>
