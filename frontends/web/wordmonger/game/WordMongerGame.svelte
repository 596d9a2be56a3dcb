<!-- A run being played. -->
<script lang="ts">
  import type { WordMongerGameView } from '$generated/views';
  import Page from '$kit/pages/Page.svelte';

  import RunLayout from './RunLayout.svelte';

  const { view }: { view: WordMongerGameView } = $props();
</script>

<Page name="gamePage" untitled><RunLayout view={view.run} playable /></Page>
