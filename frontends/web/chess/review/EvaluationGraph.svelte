<!-- White's winning chances through a game, with a mark for each mistake. Pressing or dragging chooses a move. -->
<script lang="ts">
  import { type EvaluationGraph, MoveGrade } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Meter from '$kit/Meter.svelte';
  import { shape } from '$kit/shape.svelte';

  import { gradeColor } from '../board/grades';

  const { view }: { view: EvaluationGraph } = $props();
  const ready = $derived(view.shares.length > 0);
  const plies = $derived(Math.max(1, view.shares.length - 1));
  const outline = $derived(
    `0,1 ${view.shares.map((share, ply) => `${ply},${1 - share}`).join(' ')} ${plies},1`,
  );
  /** The graph's bounds, while it is pressed. */
  let held: DOMRect | undefined;

  /** A finger is wider than a move, so a press within `reach` pixels of a mark means that mark. */
  function choose(event: PointerEvent, reach: number): void {
    if (!held || !ready) {
      return;
    }
    const plyWidth = held.width / plies;
    const place = Math.max(0, Math.min(plies, (event.clientX - held.left) / plyWidth));
    const distance = (ply: number): number => Math.abs(ply - place) * plyWidth;
    const near = view.marks.map(({ ply }) => ply).filter((ply) => distance(ply) <= reach);
    app.choose(view.key, near.sort((a, b) => distance(a) - distance(b))[0] ?? Math.round(place));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    held = event.currentTarget.getBoundingClientRect();
    event.currentTarget.setPointerCapture(event.pointerId);
    choose(event, shape.dp(8));
  }
</script>

<div class="chart">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={['graph cover', { ready }]}
    role="img"
    aria-label={view.label}
    tabindex={ready ? 0 : undefined}
    data-key={view.key}
    {onpointerdown}
    onpointermove={(event) => choose(event, 0)}
    onlostpointercapture={() => (held = undefined)}
  >
    {#if ready}
      <svg viewBox="0 0 {plies} 1" preserveAspectRatio="none"><polygon points={outline} /></svg>
      <div class="middle"></div>
      {#if view.shownPly >= 0}
        <div class="shown" style:--x="{(100 * view.shownPly) / plies}%"></div>
      {/if}
      {#each view.marks as { ply, grade } (ply)}
        <div
          class="mark"
          style:--x="{(100 * ply) / plies}%"
          style:--y="{100 * (1 - (view.shares[ply] ?? 0))}%"
          style:--badness={grade - MoveGrade.Inaccuracy}
          style:background={gradeColor(grade)}
        ></div>
      {/each}
    {/if}
  </div>
  {#if view.progress}
    <div
      class="progress"
      role="progressbar"
      aria-label={view.progress.text}
      aria-valuenow={Math.round(100 * view.progress.done)}
      data-key="reviewProgress"
    >
      <Meter value={view.progress.done} />
    </div>
  {/if}
</div>

<style>
  /* A page that has other room for it sets --graph-height. */
  .chart {
    position: relative;
    height: var(--graph-height, calc(56 * var(--dp)));
  }
  .progress {
    --raised: var(--line);
    position: absolute;
    inset: auto 0 0;
  }
  .graph {
    container-type: size;
    isolation: isolate;
    background: var(--black-share);
    touch-action: none;
  }
  .ready {
    cursor: pointer;
  }
  /* Under the focus ring. */
  .graph > * {
    position: absolute;
    z-index: -1;
  }
  svg {
    width: 100%;
    height: 100%;
    fill: var(--white-share);
  }
  :global(.keyboard) .graph:focus svg {
    clip-path: inset(calc(2 * var(--hairline)));
  }
  .middle {
    inset: 50% 0 auto;
    height: var(--dp);
    background: var(--even-share);
  }
  .shown,
  .mark {
    left: clamp(0%, var(--x) - var(--side) / 2, 100% - var(--side));
    width: var(--side);
  }
  .shown {
    --side: var(--hairline);
    height: 100%;
    background: var(--accent);
  }
  /* The worse the move, the larger its mark. */
  .mark {
    --side: calc(clamp(5 * var(--dp), 16cqh, 8 * var(--dp)) * (1 + var(--badness) / 4));
    top: clamp(0%, var(--y) - var(--side) / 2, 100% - var(--side));
    height: var(--side);
    border: 1px solid var(--black-share);
  }
</style>
