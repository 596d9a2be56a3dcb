<!-- What a tap on the editor's board does: a row for each colour, and a tool at the end of each. -->
<script lang="ts">
  import type { PiecePalette } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Choice from '$kit/controls/Choice.svelte';

  const { view }: { view: PiecePalette } = $props();
</script>

<div class="even" role="radiogroup" aria-label={view.label}>
  {#each view.options as control (control.key)}
    <Choice {control}>
      <span>
        <Art name={control.icon} size={control.icon.startsWith('icons/') ? 'var(--icon)' : 'var(--piece)'} />
      </span>
    </Choice>
  {/each}
</div>

<style>
  .even {
    --columns: 7;
    --raised: var(--wood-light);
    --line: var(--selected-square);
    --piece: calc(42 * var(--dp));
    gap: var(--hairline);
  }

  :global(.compact) .even {
    --piece: calc(30 * var(--dp));
  }

  .even > :global(button) {
    min-width: 0;
    min-height: calc(var(--piece) + var(--tight));
  }

  span {
    display: grid;
    place-content: center;
  }
</style>
