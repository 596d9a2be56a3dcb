<!-- The two themes, each shown by a corner of its board. -->
<script lang="ts">
  import type { Control, ThemePicker } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';

  import BoardPiece from '../board/BoardPiece.svelte';
  import Checkerboard from '../board/Checkerboard.svelte';

  const { view }: { view: ThemePicker } = $props();
  const pieces = [
    { kind: 'black-knight', column: 0, row: 0 },
    { kind: 'black-king', column: 2, row: 0 },
    { kind: 'white-pawn', column: 0, row: 1 },
    { kind: 'white-queen', column: 1, row: 1 },
  ];
</script>

{#snippet theme(control: Control, metal: boolean)}
  <Choice {control}>
    <div class="theme">
      <div class="corner">
        <Checkerboard {metal} columns={3} rows={2}>
          {#each pieces as { kind, column, row } (kind)}
            <BoardPiece view={{ art: `chess/${metal ? 'metal' : 'wood'}-${kind}`, column, row }} {metal} />
          {/each}
        </Checkerboard>
      </div>
      {control.label}
    </div>
  </Choice>
{/snippet}

<div class="even" role="radiogroup">
  {@render theme(view.wood, false)}
  {@render theme(view.metal, true)}
</div>

<style>
  .even {
    --columns: 2;
  }
  .theme {
    display: grid;
    justify-items: center;
    gap: calc(var(--gap) + var(--tight));
    padding: var(--margin) var(--margin) calc(var(--margin) - var(--tight));
  }
  .corner {
    width: min(100%, 192 * var(--dp));
  }
  :global(.compact) .corner {
    width: min(100%, 102 * var(--dp));
  }
</style>
