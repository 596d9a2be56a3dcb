<!-- A mark such as ?? in the corner of one square of a board. -->
<script lang="ts">
  import type { ChessBadge } from '$generated/views';

  import { gradeColor } from './grades';

  const { view }: { view: ChessBadge } = $props();
</script>

<div
  aria-hidden="true"
  data-key="badge"
  style:right="{12.5 * (7 - view.column)}%"
  style:top="{12.5 * view.row}%"
  style:background={gradeColor(view.grade)}
>
  {view.text}
</div>

<style>
  div {
    --side: max(14 * var(--dp), 0.32 * var(--square));
    position: absolute;
    z-index: 13;
    display: grid;
    place-content: center;
    width: var(--side);
    height: var(--side);
    border: 1px solid var(--ink);
    background: var(--text);
    color: var(--ink);
    font-size: calc(0.72 * var(--side));
    font-weight: 700;
    line-height: 1;
    pointer-events: none;
  }
</style>
