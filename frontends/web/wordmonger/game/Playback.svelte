<!-- A replay on the game's own board, over the controls that pace it. -->
<script lang="ts">
  import type { PlaybackView } from '$generated/views';
  import Choice from '$kit/controls/Choice.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Meter from '$kit/Meter.svelte';
  import Page from '$kit/pages/Page.svelte';

  import RunLayout from './RunLayout.svelte';

  const { view }: { view: PlaybackView } = $props();
</script>

<Page name="watchPage" untitled>
  <div class="playback cover">
    <div class="run"><RunLayout view={view.run} playable={false} /></div>
    <Meter value={view.playedShare} fill="var(--blue)" />
    <div class="controls even" style:--columns={2 + view.speeds.length}>
      <IconButton control={view.back} />
      <IconButton control={view.playOrPause} fill="var(--accent-fill)" />
      {#each view.speeds as control (control.key)}
        <Choice {control} />
      {/each}
    </div>
  </div>
</Page>

<style>
  .playback {
    display: grid;
    grid-template-rows: 1fr auto auto;
  }
  .run {
    position: relative;
  }
  .controls {
    justify-self: center;
    width: min(var(--panel-width), 100% - 2 * var(--margin));
    padding-block: var(--gap);
  }
  :global(.compact) .controls {
    padding-block: var(--tight);
  }
</style>
