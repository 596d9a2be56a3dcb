<!-- The engine's best lines, each after its score. -->
<script lang="ts">
  import type { EngineLines } from '$generated/views';
  import Pressable from '$kit/controls/Pressable.svelte';
  import Fit from '$kit/Fit.svelte';

  const { view }: { view: EngineLines } = $props();
</script>

<div class="lines">
  {#each view.lines as line (line.control.key)}
    <Pressable control={line.control}>
      <span class="row">
        <span class={['score', { white: line.whiteLeads && line.score }]}>{line.score}</span>
        <Fit text={line.control.label} />
        <span class="depth">{line.depth}</span>
      </span>
    </Pressable>
  {/each}
</div>

<style>
  .lines {
    --row: calc(25 * var(--dp));
    display: grid;
    font-size: var(--caption-size);
  }

  :global(.wide:not(.compact)) .lines {
    --row: calc(30 * var(--dp));
  }

  .lines > :global(button) {
    min-height: var(--row);
  }

  .row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap);
  }

  .score {
    display: grid;
    place-content: center;
    width: 3.5em;
    height: calc(var(--row) - var(--tight));
    background: var(--black-share);
    font-weight: 700;
  }

  .white {
    background: var(--white-share);
    color: var(--ink);
  }

  .depth {
    color: var(--secondary-text);
    font-size: calc(11 * var(--dp));
  }

  :global(.compact) .depth {
    display: none;
  }
</style>
