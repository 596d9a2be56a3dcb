<!-- An outline that lingers on a cell to show where something happened, or a shadow for a refusal. -->
<script lang="ts">
  import { shape } from '$kit/shape.svelte';

  import type { MarkLook } from './passing';

  const { look }: { look: MarkLook } = $props();
</script>

<div
  class={look.tint ? 'outline' : 'refusal'}
  style:left="{look.at.x}em"
  style:top="{look.at.y}em"
  style:border-color={look.tint}
  style:--swing={shape.still ? '0px' : 'var(--tight)'}
></div>

<style>
  div {
    position: absolute;
    width: 1em;
    height: 1em;
  }
  .outline {
    border: max(3px, 0.07em) solid;
    animation: fade calc(1.5 * var(--glance)) cubic-bezier(0.5, 0, 0.75, 0) forwards;
  }
  .refusal {
    background: var(--ground);
    opacity: 0.55;
    animation: refuse calc(var(--glance) / 4) linear forwards;
  }
  @keyframes fade {
    to {
      opacity: 0;
    }
  }
  @keyframes refuse {
    15%,
    55% {
      translate: calc(-1 * var(--swing));
    }
    35%,
    75% {
      translate: var(--swing);
    }
    to {
      opacity: 0;
    }
  }
</style>
