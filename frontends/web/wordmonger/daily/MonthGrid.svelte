<script lang="ts">
  import type { MonthGrid } from '$generated/views';
  import IconButton from '$kit/controls/IconButton.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';
  import Fit from '$kit/Fit.svelte';

  const { view }: { view: MonthGrid } = $props();
</script>

<div class="month">
  <IconButton control={view.earlier} />
  <h2 aria-live="polite"><Fit text={view.month} /></h2>
  <IconButton control={view.later} />
</div>
<div class="days">
  {#each view.weekdays as letter, column (column)}
    <div class="caption" aria-hidden="true">{letter}</div>
  {/each}
  {#each view.days as control, index (control.key)}
    <div
      class={{ 'on-time': control.primary, late: control.chosen }}
      style:grid-column={index === 0 ? view.blanks + 1 : undefined}
    >
      <Pressable {control}>{control.label}</Pressable>
    </div>
  {/each}
</div>

<style>
  .month {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    text-align: center;
  }

  h2 {
    font-size: var(--lead-size);
    font-weight: 300;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: var(--hairline);
    text-align: center;
  }

  .days :global(button) {
    width: 100%;
    min-width: 0;
    background-color: var(--raised);
    text-align: center;
  }

  .days .on-time > :global(button) {
    background-color: var(--rose-fill);
  }

  .days .late > :global(button) {
    background-color: var(--tile-face);
    color: var(--ink);
  }
</style>
