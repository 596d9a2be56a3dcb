<!-- Lies over the board: dims all but the lesson's tiles, shows the gesture, and explains it. -->
<script lang="ts">
  import type { TutorialLesson } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  import LessonBubble from './LessonBubble.svelte';

  interface Props {
    view: TutorialLesson;
    size: number;
    pitch: number;
    timePasses: boolean;
  }

  const { view, size, pitch, timePasses }: Props = $props();
  const { row, fromColumn, toColumn, holds, hasGesture } = $derived(view);
  const spot = $derived(
    `M${Math.min(fromColumn, toColumn)} ${row}v1H${Math.max(fromColumn, toColumn) + 1}v-1z`,
  );
  /** The hand then rests on the first tile. */
  const showings = 4;

  function actOut(hand: HTMLElement): () => void {
    const [start, end] = ['0', `${100 * (toColumn - fromColumn)}%`];
    const drag = 1.5 * shape.motion('flight');
    const stages = [
      { time: 0, translate: start, scale: 1, opacity: 0 },
      { time: shape.motion('page'), translate: start, scale: 1, opacity: 1 },
      { time: shape.motion('move'), translate: start, scale: 0.85, opacity: 1 },
      { time: holds ? drag : 0, translate: start, scale: 0.85, opacity: 1 },
      { time: drag, translate: end, scale: 0.85, opacity: 1 },
      { time: shape.motion('move'), translate: end, scale: 1, opacity: 1 },
      { time: shape.motion('page'), translate: end, scale: 1, opacity: 0 },
    ];
    const duration = stages.reduce((sum, { time }) => sum + time, 0);
    let passed = 0;
    const frames = stages.map(({ time, ...look }) => {
      passed += time;
      return { ...look, offset: passed / duration, easing: 'ease-in-out' };
    });
    const acting = hand.animate(frames, { duration, iterations: showings });
    return () => acting.cancel();
  }
</script>

<div class="lesson cover">
  <svg class="cover" viewBox="0 0 {size} {size}" aria-hidden="true">
    <path d="M-0.06 -0.06H{size}V{size}H-0.06z{hasGesture ? spot : ''}" />
  </svg>
  {#if hasGesture}
    <div class="above" style:flex-basis="{(row + 1.9) * pitch}px">
      <div class="tail" style:left="{(fromColumn + 0.5) * pitch}px"></div>
    </div>
  {/if}
  <LessonBubble {view} />
  {#if view.showsHand && !shape.keyboardInUse}
    <!-- The fingertip is at 38% of the picture's width. -->
    <div
      class="hand"
      style:left="{(fromColumn + 0.5 - 0.38) * pitch}px"
      style:top="{(row + 0.72) * pitch}px"
      {@attach timePasses && !shape.still && actOut}
    >
      <Art name="wordmonger/hand" size="{pitch}px" />
    </div>
  {/if}
</div>

<style>
  .lesson {
    display: flex;
    flex-direction: column;
    align-items: center;
    pointer-events: none;
  }
  .lesson > :global(.last) {
    margin-block: auto;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--ground);
    fill-opacity: 0.72;
    fill-rule: evenodd;
  }
  .above {
    position: relative;
    width: 100%;
  }
  .tail {
    position: absolute;
    top: 100%;
    width: calc(14 * var(--dp));
    height: calc(14 * var(--dp));
    background: var(--rose);
    rotate: 45deg;
    translate: -50% -50%;
  }
  .hand {
    position: absolute;
    transform-origin: top;
  }
</style>
