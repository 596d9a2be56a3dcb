<!-- The picture on a page of the rules. In it, 1em is the step from one tile to the next. -->
<script lang="ts">
  import { Hazard, RuleNoteKind, type RuleSheet } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Fit from '$kit/Fit.svelte';

  import Gem from '../board/Gem.svelte';
  import HazardTile from '../board/HazardTile.svelte';
  import RuleGesture from './RuleGesture.svelte';

  interface Props {
    sheet: RuleSheet;
    /** The gesture that is being acted out, if any, and how long that takes. */
    acted: number | undefined;
    duration: number;
  }

  const { sheet, acted, duration }: Props = $props();
  /** At rest, each gesture is held just before the hand lets go. */
  const held = 0.75;
</script>

<div class="picture" aria-hidden="true">
  {#each sheet.tiles as tile, index (index)}
    <div
      class={['tile', { raised: tile.hazard !== Hazard.Plain, cursor: tile.cursor }]}
      style:left="{tile.column}em"
      style:top="{tile.row}em"
    >
      <div class="face"><HazardTile {tile} selected={tile.selected} /></div>
      {#if tile.multiplier > 1}
        <div class="gem"><Gem multiplier={tile.multiplier} /></div>
      {/if}
    </div>
  {/each}
  {#each sheet.art as { name, column, row, size, degrees }, index (index)}
    <div class="raised" style:left="{column}em" style:top="{row}em" style:rotate="{degrees}deg">
      <Art {name} size="{size}em" />
    </div>
  {/each}
  {#each sheet.notes as { row, text, kind }, index (index)}
    <div
      class={['note', { working: kind === RuleNoteKind.Working, answer: kind === RuleNoteKind.Answer }]}
      style:top="{row}em"
    >
      <div><Fit {text} /></div>
    </div>
  {/each}
  {#each sheet.keys as { column, row, label }, index (index)}
    <div class="key" style:left="{column}em" style:top="{row}em"><div><Fit text={label} /></div></div>
  {/each}
  {#each sheet.gestures as view, index (index)}
    <RuleGesture
      {view}
      progress={acted === undefined ? held : Number(index <= acted)}
      duration={index === acted ? duration : 0}
    />
  {/each}
</div>

<style>
  .picture {
    position: relative;
    width: 5em;
    height: 4em;
    font-size: min(100cqw / 6, 100cqh / 4.3);
    text-align: center;
  }
  .picture > div {
    position: absolute;
  }
  .face {
    font-size: 0.95em;
  }
  .raised {
    z-index: 1;
  }
  .cursor::after {
    content: '';
    position: absolute;
    inset: 0;
    border: max(var(--hairline), 0.06em) solid var(--text);
  }
  .gem {
    position: absolute;
    top: -21%;
    left: -16%;
    z-index: 1;
    font-size: 0.55em;
  }
  .note {
    width: 100%;
    color: var(--amber);
    font-weight: 300;
  }
  .note > div {
    font-size: 0.62em;
  }
  .working {
    color: var(--secondary-text);
    scale: 0.8;
  }
  .answer {
    color: var(--green);
  }
  .key {
    width: 1.55em;
    padding-inline: var(--hairline);
    border-bottom: 0.06em solid var(--raised);
    background: var(--line);
  }
  .key > div {
    font-size: 0.36em;
    line-height: 2.6;
  }
</style>
