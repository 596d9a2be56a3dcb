<!-- How well each side played. -->
<script lang="ts">
  import type { SideAccuracy } from '$generated/views';
  import Fit from '$kit/Fit.svelte';

  import { gradeColor } from '../board/grades';

  /** `full` is large, with a count of each kind of mistake. */
  const { sides, full = false }: { sides: readonly SideAccuracy[]; full?: boolean } = $props();
</script>

<div class={['even', { full }]}>
  {#each sides as side (side.key)}
    <div class="side">
      <div
        role="img"
        aria-label="{full ? side.name : side.shortName}, {side.value}"
        {...{ 'aria-description': side.measure }}
        data-key={side.key}
      >
        <div class={['heading', { own: side.own }]}><Fit text={side.value} /></div>
        <div class="caption"><Fit text={full ? side.name : side.shortName} /></div>
      </div>
      {#if full}
        <div class="caption">
          {#each side.counts as { text, grade }, index (index)}
            <p style:color={gradeColor(grade)}><Fit {text} /></p>
          {/each}
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .even {
    --columns: 2;
  }
  .heading {
    font-size: calc(24 * var(--dp));
    line-height: 1.15;
  }
  :global(.compact) .heading {
    font-size: calc(19 * var(--dp));
  }
  .own {
    color: var(--accent);
  }
  .full .side {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--tight);
    margin-bottom: var(--tight);
  }
  .full .heading {
    font-size: calc(44 * var(--dp));
  }
</style>
