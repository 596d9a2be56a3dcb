<!-- White's share of the winning chances, from 0 to 1, which grows from White's side. It stands in a board's --lead. -->
<script lang="ts">
  const { share, flipped }: { share: number; flipped: boolean } = $props();
</script>

<div class="bar">
  <div class={['white cover', { flipped }]} data-key="whiteShare" style:scale="1 {share}"></div>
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
