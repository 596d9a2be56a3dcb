<!-- The name of the opening, or only its family if the whole name is wider than `room`, in pixels. -->
<script lang="ts">
  import type { OpeningName } from '$generated/views';
  import Fit from '$kit/Fit.svelte';
  import { measure } from '$kit/measure';

  const { view, room }: { view: OpeningName; room: number } = $props();
  let wholeWidth = $state(0);
</script>

{#if view.name}
  <div class="caption" role="img" aria-label={view.name} data-key="opening" style:max-width="{room}px">
    <Fit text={wholeWidth < room ? view.name : view.family} />
    <span data-name={view.name} {@attach measure((box) => (wholeWidth = box.offsetWidth))}></span>
  </div>
{/if}

<style>
  div {
    position: relative;
    flex: none;
    text-align: end;
  }
  span {
    position: absolute;
    inset: 0 0 auto auto;
    visibility: hidden;
    white-space: pre;
  }
  span::before {
    content: attr(data-name);
  }
</style>
