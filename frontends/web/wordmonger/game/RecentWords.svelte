<!-- The latest words, with their meanings, newest first: as many as fit in the rest of a flex column. -->
<script lang="ts">
  import { flip } from 'svelte/animate';

  import type { RecentWords } from '$generated/views';
  import { measure } from '$kit/measure';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: RecentWords } = $props();
  const rowHeight = $derived(shape.dp(shape.compact ? 42 : 52));
  let height = $state(0);
</script>

<div class="recent" {@attach measure((box) => (height = box.clientHeight))}>
  {#if view.words.length === 0}
    <p class="paragraph">{view.emptyText}</p>
  {:else}
    <ul>
      {#each view.words.slice(0, Math.floor(height / rowHeight)) as { key, word, points, meaning } (key)}
        <li style:height="{rowHeight}px" animate:flip={{ duration: shape.motion('move') }}>
          <span class="word">{word}</span>
          <span class="points">{points}</span>
          <span class="caption elided">{meaning}</span>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .recent {
    flex: 1;
    contain: strict;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    place-content: start stretch;
    align-items: baseline;
    color: var(--secondary-text);
  }
  .word {
    font-size: var(--lead-size);
  }
  .caption {
    grid-column: span 2;
  }
  li:first-child .word {
    color: var(--text);
  }
  li:first-child .points {
    color: var(--green);
  }
</style>
