<!-- White's share of the winning chances, which grows from White's side. It stands in a board's --lead. -->
<script lang="ts">
  import type { EvaluationBar } from '$generated/views';

  const { view }: { view: EvaluationBar } = $props();
</script>

<div class="bar" role="img" aria-label={view.spoken} data-key="score">
  <div
    class={['white cover', { flipped: view.flipped }]}
    data-key="whiteShare"
    style:scale="1 {view.share}"
  ></div>
  <div class="middle cover"></div>
</div>

<style>
  .bar {
    position: absolute;
    inset: 0 auto 0 calc(-1 * var(--lead));
    width: calc(var(--lead) * 2 / 3);
    background: var(--black-share);
  }
  .white {
    background: var(--white-share);
    transform-origin: bottom;
    transition: scale var(--page) var(--ease);
  }
  .flipped {
    transform-origin: top;
  }
  .middle {
    height: var(--hairline);
    margin-block: auto;
    background: var(--even-share);
  }
</style>
