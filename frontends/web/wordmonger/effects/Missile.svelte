<!-- A picture that travels from one cell to another. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';

  import type { MissileLook } from './passing';

  const { look }: { look: MissileLook } = $props();
  const { picture, from, to, duration, cells = 1, aims, fades } = $derived(look);
</script>

<div
  class="missile"
  style:left="{from.x + 0.5 - cells / 2}em"
  style:top="{from.y + 0.5 - cells / 2}em"
  style:rotate={aims ? `${Math.atan2(to.y - from.y, to.x - from.x)}rad` : undefined}
  style:animation-duration="{duration}ms"
  style:--way="{to.x - from.x}em {to.y - from.y}em"
  style:--last-opacity={fades ? 0 : 1}
>
  <Art name="wordmonger/{picture}" size="{cells}em" />
</div>

<style>
  .missile {
    position: absolute;
    animation: travel cubic-bezier(0.12, 0, 0.39, 0) forwards;
  }
  @keyframes travel {
    70% {
      opacity: 1;
      animation-timing-function: linear;
    }
    to {
      opacity: var(--last-opacity);
      translate: var(--way);
    }
  }
</style>
