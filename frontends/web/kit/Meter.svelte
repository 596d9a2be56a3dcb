<!-- A thin bar, filled from the left to `value`, which runs from 0 to 1. -->
<script lang="ts">
  const { value, fill = 'var(--accent)' }: { value: number; fill?: string } = $props();
</script>

<div class="meter">
  <div style:background={fill} style:scale="{Math.max(0, Math.min(1, value))} 1"></div>
</div>

<style>
  .meter {
    height: var(--tight);
    background: var(--raised);
  }
  .meter > div {
    height: 100%;
    transform-origin: left;
    transition: scale var(--page) var(--ease);
  }
</style>
