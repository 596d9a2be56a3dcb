<!-- What the coach has to say. It keeps its height, so that nothing around it moves from one remark to the next. -->
<script lang="ts">
  import type { CoachRemark } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Fit from '$kit/Fit.svelte';
  import { measure } from '$kit/measure';
  import { shape } from '$kit/shape.svelte';

  import { gradeColor } from '../board/grades';

  interface Props {
    view: CoachRemark;
    /** Without it, the card is as tall as its words need. */
    lines?: number;
    /** In pixels. A remark that is too long for its lines is set smaller. */
    textSize: number;
  }

  const { view, lines, textSize }: Props = $props();
  const text = $derived(view.text);
  let body: HTMLElement;
  let width = $state(0);

  $effect(() => {
    for (let size = textSize; size >= shape.dp(9); --size) {
      body.style.setProperty('font-size', `${size}px`);
      if (width === 0 || text === '' || body.scrollHeight <= body.clientHeight + 1) {
        break;
      }
    }
  });
</script>

<div class="card" style:--edge={view.graded ? (gradeColor(view.grade) ?? 'var(--line)') : undefined}>
  {#if !shape.compact}
    <Art name="opponents/owl" size="{shape.dp(shape.wide ? 72 : 56)}px" />
  {/if}
  <div class="words">
    <h2 data-key="coachTitle"><Fit text={view.title} /></h2>
    <p
      class="paragraph"
      bind:this={body}
      {@attach measure((box) => (width = box.clientWidth))}
      data-key="coachText"
      style:height={lines && `${lines * Math.ceil(textSize * 1.36)}px`}
    >
      {text}
    </p>
  </div>
</div>

<style>
  .card {
    flex: none;
    flex-direction: row;
    gap: var(--gap);
    padding: var(--gap);
  }
  .words {
    flex: 1;
  }
  :global(.wide) .card {
    gap: calc(12 * var(--dp));
    padding: calc(12 * var(--dp));
  }
  :global(.compact) .card {
    padding: var(--tight) var(--gap);
  }
  h2 {
    font-weight: 600;
  }
  :global(.wide) h2 {
    font-size: var(--lead-size);
  }
  p {
    overflow: hidden;
    line-height: inherit;
  }
</style>
