<script lang="ts">
  import type { PictureBlock } from '$generated/views';

  import Art from '../Art.svelte';
  import Fit from '../Fit.svelte';
  import { shape } from '../shape.svelte';

  const { view }: { view: PictureBlock } = $props();
</script>

<div class="picture column" style:padding-top="{Math.round(shape.height * (shape.compact ? 0.04 : 0.14))}px">
  <Art name={view.art} size="{shape.dp(shape.compact ? 88 : 136)}px" />
  <h2 class="heading"><Fit text={view.title} /></h2>
  <p class="paragraph">{view.text}</p>
</div>

<style>
  .picture {
    align-items: center;
    text-align: center;
  }
  h2 {
    align-self: stretch;
    font-size: var(--headline-size);
  }
  p {
    max-width: var(--dialog-width);
  }
</style>
