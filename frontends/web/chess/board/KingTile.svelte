<!-- A side, shown by its king on a square of the other colour. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';
  import { shape } from '$kit/shape.svelte';

  interface Props {
    art: string;
    white: boolean;
    metal: boolean;
    /** In the reference window's pixels. */
    size: number;
  }

  const { art, white, metal, size }: Props = $props();
</script>

<span class={{ white, metal }}><Art name={art} size="{shape.dp(size)}px" /></span>

<style>
  span {
    flex: none;
    background: var(--wood-light);
  }
  .white {
    background: var(--wood-dark);
  }
  .metal {
    background: var(--steel-light);
  }
  .metal.white {
    background: var(--steel-dark);
  }
</style>
