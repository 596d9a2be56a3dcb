<script lang="ts">
  import type { TextBlock } from '$generated/views';

  import { toned } from '../tone';

  const { view }: { view: TextBlock } = $props();
</script>

<p class={['paragraph', { small: view.small }]} style:color={toned(view.tone)}>{view.text}</p>

<style>
  .small {
    font-size: var(--caption-size);
  }
</style>
