<!-- The coach's card as a block. -->
<script lang="ts">
  import type { CoachRemark } from '$generated/views';
  import { shape } from '$kit/shape.svelte';

  import CoachCard from './CoachCard.svelte';

  const { view }: { view: CoachRemark } = $props();
</script>

<CoachCard
  {view}
  lines={shape.wide && !shape.compact ? 2 : 3}
  textSize={shape.dp(shape.compact ? 12 : shape.wide ? 16 : 14)}
/>
