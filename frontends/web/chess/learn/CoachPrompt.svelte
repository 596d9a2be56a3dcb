<!-- The coach's card, as tall as its words need. -->
<script lang="ts">
  import type { CoachPrompt } from '$generated/views';
  import { shape } from '$kit/shape.svelte';

  import CoachCard from '../review/CoachCard.svelte';

  const { view }: { view: CoachPrompt } = $props();
</script>

<CoachCard view={view.remark} textSize={shape.dp(shape.compact ? 12 : shape.wide ? 18 : 15)} />
