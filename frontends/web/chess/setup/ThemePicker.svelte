<!-- The themes, each shown by a corner of its board. -->
<script lang="ts">
  import type { ThemePicker } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';

  import BoardPiece from '../board/BoardPiece.svelte';
  import Checkerboard from '../board/Checkerboard.svelte';

  const { view }: { view: ThemePicker } = $props();
  const pieces = [
    { kind: 'black-knight', column: 0, row: 0 },
    { kind: 'black-king', column: 1, row: 0 },
    { kind: 'white-pawn', column: 0, row: 1 },
    { kind: 'white-queen', column: 1, row: 1 },
  ];
</script>

<div class="even" role="radiogroup" style:--columns={view.themes.length}>
  {#each view.themes as { control, metal, colours } (control.key)}
    <Choice {control}>
      <div class="theme">
        <div class="corner">
          <Checkerboard {metal} {colours} columns={2} rows={2}>
            {#each pieces as { kind, column, row } (kind)}
              <BoardPiece view={{ art: `chess/${metal ? 'metal' : 'wood'}-${kind}`, column, row }} {metal} />
            {/each}
          </Checkerboard>
        </div>
        {control.label}
      </div>
    </Choice>
  {/each}
</div>

<style>
  .even {
    gap: var(--tight);
  }
  .theme {
    display: grid;
    justify-items: center;
    gap: calc(var(--gap) + var(--tight));
    padding: var(--gap) var(--tight) calc(var(--gap) + var(--tight));
    font-size: var(--caption-size);
  }
  .corner {
    width: min(100%, 128 * var(--dp));
  }
  :global(.compact) .corner {
    width: min(100%, 68 * var(--dp));
  }
</style>
