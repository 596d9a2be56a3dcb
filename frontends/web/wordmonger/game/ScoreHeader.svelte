<!-- Level, score, clock and pause, over the level's progress and whatever is most urgent. -->
<script lang="ts">
  import type { ScoreHeader } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Meter from '$kit/Meter.svelte';

  import CountingScore from './CountingScore.svelte';
  import SlidingText from './SlidingText.svelte';

  const { view }: { view: ScoreHeader } = $props();
  const { level, pause, clearedShare } = $derived(view);
</script>

<div class="top">
  <div class="level"><SlidingText text={level} /></div>
  <div class="score"><CountingScore {view} /></div>
  {#if view.clock}
    <div class="clock" role="img" aria-label={view.spokenClock} data-key="clock">{view.clock}</div>
  {/if}
  {#if pause}
    <div class="pause"><IconButton control={pause} /></div>
  {/if}
</div>
<Meter value={clearedShare} />
<div class="footer caption">
  <span>{view.tilesLeft}</span>
  <span class={['urgency elided', { critical: view.critical }]} data-key="urgency">{view.urgency}</span>
  {#if view.rocketArmed}
    <span class="archer" data-key="archer"><Art name="wordmonger/archer-ready" /></span>
  {/if}
</div>

<style>
  .top {
    display: grid;
    grid-template: 'level pause' 'score clock' / 1fr auto;
    padding-bottom: var(--tight);
  }
  .level {
    grid-area: level;
    color: var(--rose);
    font-size: calc(14 * var(--dp));
    font-weight: 600;
  }
  .score {
    grid-area: score;
  }
  .clock {
    grid-area: clock;
    place-self: end;
    padding: 0 0 var(--tight) var(--gap);
    color: var(--secondary-text);
    font-size: var(--lead-size);
    font-weight: 300;
  }
  .pause {
    grid-area: pause / pause / clock;
    place-self: start end;
    margin: calc(-1 * var(--gap)) calc(-1 * var(--gap)) 0 0;
  }
  .footer {
    display: flex;
    align-items: center;
    gap: var(--gap);
    height: 1.36em;
    margin-top: calc(6 * var(--dp));
    white-space: nowrap;
    contain: size layout;
  }
  .footer > span {
    flex: none;
  }
  .footer > .urgency {
    flex: 1;
    color: var(--amber);
    font-weight: 600;
    text-align: end;
  }
  .footer > .critical {
    color: var(--rose);
  }
  .archer {
    width: 2em;
    height: 2em;
  }
  :global(.wide) .level {
    font-size: calc(18 * var(--dp));
  }
  :global(.compact) .top {
    grid-template: 'score level pause' 'score clock pause' / 1fr auto auto;
    align-items: center;
    height: var(--target);
    padding: 0;
  }
  :global(:root.compact) .level {
    font-size: calc(12 * var(--dp));
    text-align: end;
  }
  :global(.compact) .clock {
    padding-bottom: var(--hairline);
    font-size: var(--body-size);
    font-weight: 400;
  }
  :global(.compact) .pause {
    grid-area: pause;
    margin-top: 0;
  }
  :global(.compact) .footer {
    margin-top: var(--hairline);
  }
  :global(.compact) .archer {
    height: 1.6em;
  }
</style>
