<script lang="ts">
  import type { ChartBlock } from '$generated/views';

  import { shape } from '../shape.svelte';

  const { view }: { view: ChartBlock } = $props();
  const scaleWidth = $derived(
    `max(var(--margin), ${0.75 * (view.rules.at(-1) ?? '').length} * var(--caption-size))`,
  );
  const points = $derived(
    view.values.map((value, index, { length }) => ({
      x: `${length > 1 ? (100 * index) / (length - 1) : 50}%`,
      y: `${100 * (1 - value)}%`,
    })),
  );
</script>

<div
  class="chart"
  role="img"
  aria-label={view.spoken || [view.title, view.emptyText].join('. ')}
  style:height="{Math.round(shape.height * 0.4)}px"
>
  <div class="ends">
    <span class="caption elided">{view.title}</span><span class="latest">{view.latest}</span>
  </div>
  {#if points.length === 0}
    <p class="paragraph">{view.emptyText}</p>
  {:else}
    <div class="plot" style:margin-left={scaleWidth}>
      {#each view.rules as rule, index (index)}
        <div class="rule" style:bottom="{(100 * index) / Math.max(1, view.rules.length - 1)}%">
          <span class="caption" style:left="calc(-1 * {scaleWidth})">{rule}</span>
        </div>
      {/each}
      <svg class="cover">
        {#each points as { x, y }, index (index)}
          <line
            x1={points[index - 1]?.x ?? x}
            y1={points[index - 1]?.y ?? y}
            x2={x}
            y2={y}
            stroke-width={shape.dp(2)}
          />
          <circle cx={x} cy={y} r={shape.dp(index === points.length - 1 ? 4 : 2)} />
        {/each}
      </svg>
    </div>
    {#if !shape.compact}
      <div class="ends caption" style:margin-left={scaleWidth}>
        <span>{view.firstLabel}</span><span>{view.lastLabel}</span>
      </div>
    {/if}
  {/if}
</div>

<style>
  .chart {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding: calc(12 * var(--dp));
    background: var(--panel);
  }
  :global(.compact) .chart {
    padding: calc(6 * var(--dp));
  }
  .ends {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  .latest {
    color: var(--accent);
    font-weight: 600;
  }
  p {
    margin-block: auto;
    text-align: center;
  }
  .plot {
    position: relative;
    flex: 1;
    margin: var(--tight);
  }
  .rule {
    position: absolute;
    width: 100%;
    border-top: 1px solid var(--line);
  }
  .rule span {
    position: absolute;
    translate: 0 -50%;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--accent);
  }
  line {
    stroke: var(--accent);
  }
</style>
