<script lang="ts">
  import type { StepperBlock } from '$generated/views';

  import IconButton from '../controls/IconButton.svelte';
  import Fit from '../Fit.svelte';

  const { view }: { view: StepperBlock } = $props();
</script>

<div class="stepper" role="group" aria-label={view.label} data-key={view.key}>
  <span class="name"><Fit text={view.label} /></span>
  <IconButton control={view.less} fill="var(--raised)" />
  <output><Fit text={view.shown} /></output>
  <IconButton control={view.more} fill="var(--raised)" />
</div>

<style>
  .stepper {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto calc(80 * var(--dp)) auto;
    align-items: center;
  }
  :global(.compact) .stepper {
    grid-template-columns: minmax(0, 1fr) auto calc(56 * var(--dp)) auto;
  }
  .name {
    padding-right: var(--tight);
  }
  output {
    font-weight: 600;
    text-align: center;
  }
</style>
