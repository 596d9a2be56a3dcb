<!-- A word in the word book: how often it was played, its best score and its meaning. -->
<script lang="ts">
  import type { BookRow } from '$generated/views';

  const { view }: { view: BookRow } = $props();
</script>

<div class="row" data-key="book-{view.word}">
  <div class="figures" role="img" aria-label={view.spoken}>
    <span class="word">{view.word}</span>
    <span class="caption">{view.times}</span>
    <span class="points">{view.bestPoints}</span>
  </div>
  <p class="caption">{view.definition}</p>
</div>

<style>
  .row {
    padding: var(--tight) var(--gap);
  }
  .figures {
    display: flex;
    align-items: baseline;
    gap: var(--gap);
  }
  .word {
    font-size: var(--lead-size);
  }
  .points {
    margin-left: auto;
    color: var(--green);
  }
</style>
