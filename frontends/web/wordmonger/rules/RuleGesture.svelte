<!-- One gesture on a row of tiles: the hand presses at `from`, drags to `to` and lets go. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';

  import type { RuleGesture } from '$generated/views';
  import Art from '$kit/Art.svelte';

  import TileFace from '../board/TileFace.svelte';
  import { handPose, selectionPose, tilePose } from './poses';

  interface Props {
    view: RuleGesture;
    /** Where it stands, from 0 to 1. */
    progress: number;
    /** The milliseconds in which to act it out first, or 0. */
    duration: number;
  }

  const { view, progress, duration }: Props = $props();
  const samples = 50;

  function posed(pose: (progress: number) => Keyframe): Attachment<HTMLElement> {
    return (element) => {
      Object.assign(element.style, pose(progress));
      if (duration === 0) {
        return undefined;
      }
      const frames = Array.from({ length: samples + 1 }, (_, sample) => pose(sample / samples));
      const acting = element.animate(frames, duration);
      return () => acting.cancel();
    };
  }
</script>

<div class="row" style:top="{view.row}em">
  {#each view.letters as letter, tile (tile)}
    <div style:z-index={tile === view.from ? 1 : undefined} {@attach posed((at) => tilePose(view, tile, at))}>
      <div class="face"><TileFace {letter} /></div>
      <div class="face" {@attach posed((at) => selectionPose(view, tile, at))}>
        <TileFace {letter} look="selected" />
      </div>
    </div>
  {/each}
  <div class="hand" data-key="hand" {@attach posed((at) => handPose(view, at))}>
    <Art name="wordmonger/hand" />
  </div>
</div>

<style>
  div {
    position: absolute;
  }
  .row > div {
    width: 0.95em;
    height: 0.95em;
  }
  .face {
    font-size: 0.95em;
  }
  .hand {
    z-index: 2;
  }
</style>
