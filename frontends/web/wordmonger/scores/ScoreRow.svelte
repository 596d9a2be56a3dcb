<script lang="ts">
  import type { ScoreRow } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  import { reveal } from '../reveal';

  const { view }: { view: ScoreRow } = $props();
  const latest = $derived(view.latest);
</script>

<li class={{ latest }} data-key="score{view.rank}" {@attach latest && reveal}>
  <span class="unseen">{[view.spoken, view.spokenDetail].filter(Boolean).join(', ')}</span>
  <span class="rank" aria-hidden="true">
    {#if view.crown}<Art name={view.crown} />{:else}{view.rank}{/if}
  </span>
  <span class="name elided" aria-hidden="true"><bdi>{view.name}</bdi></span>
  <span class="points end" aria-hidden="true">{view.points}</span>
  <span class="caption elided">{view.remark}</span>
  <span class="caption end">{shape.wide && !shape.compact ? view.levelAndDate : view.level}</span>
</li>

<style>
  li {
    --badge: calc(40 * var(--dp));
    position: relative;
    display: grid;
    grid-template-columns: var(--badge) 1fr auto;
    align-content: center;
    align-items: baseline;
    column-gap: calc(var(--gap) + var(--hairline));
    height: calc(56 * var(--dp));
    padding-inline: calc(var(--gap) + var(--hairline));
    background: var(--panel);
    line-height: 1.25;
  }
  :global(.wide) li {
    height: calc(48 * var(--dp));
  }
  :global(:root.compact) li {
    --badge: calc(28 * var(--dp));
    height: calc(44 * var(--dp));
  }
  .latest {
    background: var(--raised);
    box-shadow: inset var(--tight) 0 var(--accent);
  }
  .rank {
    grid-row: span 2;
    align-self: center;
    height: var(--badge);
    color: var(--secondary-text);
    font-size: var(--lead-size);
    font-weight: 300;
    line-height: var(--badge);
    text-align: center;
  }
  .name {
    font-weight: 600;
  }
  .points {
    font-size: var(--lead-size);
  }
  .end {
    text-align: end;
  }
</style>
