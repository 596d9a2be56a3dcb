<!-- One save: pressing it loads it, and a button at its end, or the Delete key, deletes it. -->
<script lang="ts">
  import type { SaveRow } from '$generated/views';
  import { app } from '$host/app.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';

  import BoardThumbnail from '../board/BoardThumbnail.svelte';

  const { view }: { view: SaveRow } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Delete') {
      app.press(view.removal.key);
    }
  }
</script>

<div class="save" role="presentation" {onkeydown}>
  <Pressable control={{ ...view.load, spoken: view.load.label }} fill="var(--panel)">
    <div class="row">
      <BoardThumbnail view={view.board} />
      <div class="lines">
        <span class={['name', { autosave: view.autosave }]}>{view.load.label}</span>
        <span class={['caption opponent', { unreadable: !view.board }]}>{view.opponent}</span>
        <span class="caption">{view.progress}</span>
        <span class="caption">{view.date}</span>
      </div>
    </div>
  </Pressable>
  <IconButton control={view.removal} class="removal" />
</div>

<style>
  .save {
    position: relative;
    display: grid;
  }
  .save > :global(.removal) {
    position: absolute;
    inset: auto 0 0 auto;
  }
  .row {
    display: flex;
    align-items: center;
    gap: calc(var(--margin) - var(--tight));
  }
  .lines {
    display: grid;
    flex: 1;
    padding: var(--tight) var(--tight) var(--tight) 0;
    overflow-wrap: anywhere;
  }
  .name {
    font-weight: 600;
  }
  :global(.wide) .name {
    font-size: var(--lead-size);
  }
  .autosave {
    color: var(--accent);
  }
  .caption {
    margin-right: calc(var(--target) - var(--gap));
  }
  .opponent {
    color: var(--text);
  }
  .unreadable {
    color: var(--amber);
  }
</style>
