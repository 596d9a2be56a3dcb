<script lang="ts">
  import type { HeadingBlock } from '$generated/views';

  import Fit from '../Fit.svelte';

  const { view }: { view: HeadingBlock } = $props();
</script>

<h2 class={view.large ? 'heading' : 'section'}><Fit text={view.text} /></h2>

<style>
  .heading {
    font-size: var(--headline-size);
  }
</style>
