<!-- Lessons, endgames or openings, and how far the player has come. -->
<script lang="ts">
  import type { TrackRow } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';

  const { view }: { view: TrackRow } = $props();
  /** By `Track`: behind the picture, and on the meter. */
  const grounds = ['lessons', 'endgames', 'openings'];
  const inks = ['green', 'blue', 'violet'];
</script>

<Pressable control={view.control} fill="var(--panel)">
  <span class="row">
    <span class="picture" style:background="var(--{grounds[view.track]})">
      <Art name={view.control.icon} />
    </span>
    <span class="words">
      <span class="name elided">{view.control.label}</span>
      <span class="caption">{view.count}</span>
      <span class="caption elided whole">{view.control.detail}</span>
      <span class="meter whole">
        {#each { length: view.total }, place (place)}
          <span style:background={place < view.done ? `var(--${inks[view.track]})` : undefined}></span>
        {/each}
      </span>
    </span>
  </span>
</Pressable>

<style>
  .row {
    --side: calc(72 * var(--dp));

    display: flex;
  }
  :global(.compact) .row {
    --side: calc(60 * var(--dp));
  }
  :global(.wide:not(.compact)) .row {
    --side: calc(112 * var(--dp));
  }
  .picture {
    flex: none;
    width: var(--side);
    height: var(--side);
    padding: var(--gap);
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr auto;
    place-content: center;
    align-items: baseline;
    padding-inline: calc(12 * var(--dp));
  }
  .name {
    font-size: var(--lead-size);
    font-weight: 300;
  }
  .whole {
    grid-column: span 2;
  }
  .meter {
    display: flex;
    gap: 1px;
    height: var(--tight);
    margin-block: var(--tight);
  }
  .meter > span {
    flex: 1;
    background: var(--line);
  }
</style>
